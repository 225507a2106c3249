package sqlite

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
)

// backlog is what is ready to be packed.
type backlog struct {
	entries bool
	tables  []string
}

// packer puts together the rows that will never change, and compresses them. It does that
// beside the writer, to which it gives one small commit for each pack. So no command waits
// for it, and a crash or a full disk only leaves rows loose until their table's next pack.
type packer struct {
	mu      sync.Mutex
	backlog backlog
	wake    chan struct{}

	stop    context.CancelFunc
	running sync.WaitGroup
}

func (p *packer) add(b backlog) {
	if !b.entries && len(b.tables) == 0 {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.backlog = backlog{p.backlog.entries || b.entries, append(p.backlog.tables, b.tables...)}
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

func (p *packer) take() (b backlog) {
	p.mu.Lock()
	defer p.mu.Unlock()
	b, p.backlog = p.backlog, b
	return b
}

func (s *Store) packUntil(ctx context.Context, log *slog.Logger) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.packer.wake:
		}
		if err := s.pack(ctx, s.packer.take(), func(int) {}); err != nil && ctx.Err() == nil {
			log.Error("packing failed, and will be tried again later", "error", err)
		}
	}
}

// pack tells how many entries or events each pack takes. A table that fails does not hold up the others.
func (s *Store) pack(ctx context.Context, b backlog, packed func(rows int)) (first error) {
	repeat := func(pack func() (int, error)) {
		for ctx.Err() == nil {
			rows, err := pack()
			if first = cmp.Or(first, err); err != nil || rows == 0 {
				return
			}
			packed(rows)
		}
	}
	if b.entries {
		repeat(s.packEntries)
	}
	for _, table := range slices.Compact(b.tables) {
		repeat(func() (int, error) { return s.packEvents(table) })
	}
	return cmp.Or(first, ctx.Err())
}
