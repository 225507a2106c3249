package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/baccarat/baccarat/internal/atomicfile"
)

// spareInputs refuses an output file that is also one of the command's inputs.
func spareInputs(flag, output string, inputs ...string) error {
	existing, _ := os.Stat(output)
	for _, input := range inputs {
		if read, err := os.Stat(input); err == nil && os.SameFile(existing, read) {
			return fmt.Errorf("%s %s would overwrite a file that the command reads; give another name", flag, output)
		}
	}
	return nil
}

// untilStopped ends a context, and not the program, at Ctrl-C or SIGTERM.
func untilStopped(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}

// isStream is true of a pipe or a device, which is written to and never replaced.
func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (!info.Mode().IsRegular() || path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/"))
}

// writeWhole writes a file that appears whole or not at all.
func writeWhole(path string, data []byte) error {
	write := func(name string) error { return os.WriteFile(name, data, 0o666) }
	if isStream(path) {
		return write(path)
	}
	ctx, stop := untilStopped(context.Background())
	defer stop()
	err := atomicfile.Make(path, 0o666, func(partial string) error { return errors.Join(write(partial), context.Cause(ctx)) })
	if err != nil {
		return fmt.Errorf("cannot write %s: %w; nothing has changed there", path, err)
	}
	return nil
}

// growingFile is written as play goes on, and holds each write whole or not at all.
// The first write replaces the old file.
type growingFile struct {
	path string
	file *os.File
	size int64
}

func createGrowing(path string) (io.WriteCloser, error) {
	if isStream(path) {
		return os.Create(path)
	}
	return &growingFile{path: path}, nil
}

func (g *growingFile) Write(data []byte) (_ int, err error) {
	if g.file == nil {
		if err = writeWhole(g.path, data); err == nil {
			g.file, err = os.OpenFile(g.path, os.O_WRONLY, 0)
		}
	} else if _, err = g.file.WriteAt(data, g.size); err != nil {
		err = errors.Join(err, g.file.Truncate(g.size))
	}
	if err != nil {
		return 0, err
	}
	g.size += int64(len(data))
	return len(data), nil
}

func (g *growingFile) Close() error {
	if g.file == nil {
		return nil
	}
	return g.file.Close()
}
