package engine

import (
	"errors"
	"sync"
	"syscall/js"
	"time"

	"github.com/baccarat/baccarat/internal/lab"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store/memory"
)

const progressEvery = 200 * time.Millisecond

// Serve gives the script web/static/js/site/worker.js its engine, and never returns.
func Serve(options room.Options) {
	host := js.Global().Get("host")
	// A worker of the Lab never reads the shelf.
	tables := sync.OnceValue(func() *Engine {
		return New(scriptShelf{host.Get("shelf")}, options, func(t memory.Trouble) { host.Call("troubled", string(t)) })
	})
	host.Call("started", object{
		"request": apart(func(args []js.Value) {
			answer(args[3], tables().Do(args[0].String(), args[1].String(), args[2].String()))
		}),
		"rest": apart(func([]js.Value) { tables().Rest() }),
		"follow": apart(func(args []js.Value) {
			stop := make(chan struct{})
			go func() {
				_, _ = await(args[3]) // it is never rejected
				close(stop)
			}()
			tables().Follow(args[0].String(), int64(args[1].Float()), stop, func(name, data string) { args[2].Invoke(name, data) })
		}),
		"analyse": apart(func(args []js.Value) {
			var due time.Time
			answer(args[3], Analyse(lab.Lab{Own: options.Rules}, args[0].String(), args[1].String(), func(done, total int64) {
				if now := time.Now(); now.After(due) {
					due = now.Add(progressEvery)
					args[2].Invoke(float64(done) / float64(total))
				}
			}))
		}),
	})
	select {}
}

// apart gives a call from the script a goroutine of its own, since one that waited would stop the script too.
func apart(act func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		go act(args)
		return nil
	})
}

func answer(to js.Value, r Reply) { to.Invoke(r.Status, r.Body) }

func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	fulfilled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer fulfilled.Release()
	rejected := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer rejected.Release()
	promise.Call("then", fulfilled, rejected)
	<-settled
	return value, err
}

// scriptShelf is that of web/static/js/site/shelf.js.
type scriptShelf struct{ js.Value }

func (s scriptShelf) Revision() (string, error) {
	revision, err := await(s.Call("revision"))
	return revision.String(), err
}

func (s scriptShelf) Read() (string, memory.Records, error) {
	read, err := await(s.Call("read"))
	if err != nil {
		return "", nil, err
	}
	records, keys, values := memory.Records{}, read.Get("keys"), read.Get("values")
	for i := range keys.Length() {
		records[keys.Index(i).String()] = values.Index(i).String()
	}
	return read.Get("revision").String(), records, nil
}

func (s scriptShelf) Write(from, to string, changes memory.Records) error {
	all := object{}
	for key, value := range changes {
		all[key] = value
	}
	written, err := await(s.Call("write", from, to, all))
	if err == nil && !written.Bool() {
		return memory.ErrStale
	}
	return err
}
