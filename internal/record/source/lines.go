package source

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/baccarat/baccarat/say"
)

// lines reads a text line by line, whatever its line ends, and can look ahead.
type lines struct {
	scanner *bufio.Scanner
	ahead   []string
	number  int // of the line that next gave last
}

func newLines(file io.Reader) *lines {
	scanner := bufio.NewScanner(file)
	scanner.Buffer(make([]byte, headBytes), maxLine)
	scanner.Split(splitLine)
	return &lines{scanner: scanner}
}

func splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	i := bytes.IndexAny(data, "\r\n")
	switch {
	case i < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case i < 0, data[i] == '\r' && i+1 == len(data) && !atEOF:
		return 0, nil, nil
	case bytes.HasPrefix(data[i:], []byte("\r\n")):
		return i + 2, data[:i], nil
	}
	return i + 1, data[:i], nil
}

func (l *lines) next() (string, bool) {
	line, ok := l.peek(0)
	if ok {
		l.ahead = l.ahead[:copy(l.ahead, l.ahead[1:])]
		l.number++
	}
	return line, ok
}

// peek returns the line that next would give after n others.
func (l *lines) peek(n int) (string, bool) {
	for len(l.ahead) <= n {
		if l.scanner.Err() != nil || !l.scanner.Scan() {
			return "", false
		}
		l.ahead = append(l.ahead, l.scanner.Text())
	}
	return l.ahead[n], true
}

func (l *lines) err() error {
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return say.Fail("record.long-line", "line", l.number+1, "max", maxLine)
	}
	return l.scanner.Err()
}
