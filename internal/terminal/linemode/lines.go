package linemode

import (
	"bufio"
	"errors"
	"io"
)

const maxLine = 4096

// lineReader reads lines with any kind of end, as soon as each is typed.
type lineReader struct {
	in      *bufio.Reader
	afterCR bool
}

// next returns a line, cut to one byte past maxLine, or io.EOF after the last.
func (r *lineReader) next() (string, error) {
	var line []byte
	for {
		b, err := r.in.ReadByte()
		if errors.Is(err, io.EOF) && len(line) > 0 {
			return string(line), nil
		}
		if err != nil {
			return "", err
		}
		restOfCRLF := b == '\n' && r.afterCR
		r.afterCR = b == '\r'
		switch {
		case restOfCRLF:
		case b == '\n' || b == '\r':
			return string(line), nil
		case len(line) <= maxLine:
			line = append(line, b)
		}
	}
}
