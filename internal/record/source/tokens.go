package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/baccarat/baccarat/say"
)

// Python writes a missing number as NaN, which is not JSON. An empty array has
// the same length and says nothing, in a string or out of one.
const notANumber, nothing = "NaN", "[ ]"

// tokens is a JSON decoder that knows its line, and bounds the size of a token.
type tokens struct {
	*json.Decoder
	file      io.Reader
	read      int64   // bytes taken from the file
	lineEnds  []int64 // the offsets of those not yet passed
	lineCount int
}

var errLongValue = say.Fail("record.long-value", "max", maxLine)

func newTokens(file io.Reader, line int) *tokens {
	t := &tokens{file: file, lineCount: line}
	t.Decoder = json.NewDecoder(t)
	t.UseNumber()
	return t
}

// Read feeds the decoder.
func (t *tokens) Read(p []byte) (int, error) {
	if t.read-t.InputOffset() > maxLine {
		return 0, errLongValue
	}
	t.line()
	n, err := io.ReadFull(t.file, p[:len(p)-len(notANumber)])
	for err == nil && n < len(p) && (p[n-1] == 'N' || p[n-1] == 'a') { // keep a NaN in one piece
		if _, err = io.ReadFull(t.file, p[n:n+1]); err == nil {
			n++
		}
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	if bytes.Contains(p[:n], []byte(notANumber)) {
		copy(p, bytes.ReplaceAll(p[:n], []byte(notANumber), []byte(nothing)))
	}
	for i, b := range p[:n] {
		if b == '\n' {
			t.lineEnds = append(t.lineEnds, t.read+int64(i))
		}
	}
	t.read += int64(n)
	return n, err
}

// line is the line of the last token.
func (t *tokens) line() int {
	for len(t.lineEnds) > 0 && t.lineEnds[0] < t.InputOffset() {
		t.lineEnds, t.lineCount = t.lineEnds[1:], t.lineCount+1
	}
	return t.lineCount
}

func (t *tokens) atFence() bool {
	var next [8]byte
	n, _ := t.Buffered().Read(next[:]) // an empty buffer holds no fence
	return bytes.HasPrefix(bytes.TrimSpace(next[:n]), []byte("`"))
}

// findFault moves the line on to the fault in a value that could not be decoded.
func (t *tokens) findFault() {
	value, _ := io.ReadAll(t.Buffered()) // it is in memory
	if fault, ok := errors.AsType[*json.SyntaxError](json.NewDecoder(bytes.NewReader(value)).Decode(new(json.RawMessage))); ok {
		t.lineCount += bytes.Count(value[:fault.Offset], []byte("\n"))
	}
}

func (t *tokens) explain(err error) error {
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return AtLine("", t.line(), say.Fail("record.json-cut-off"))
	case errors.Is(err, errLongValue):
		return AtLine("", t.line(), errLongValue)
	}
	return AtLine("", t.line(), say.Fail("record.not-json", "cause", err))
}
