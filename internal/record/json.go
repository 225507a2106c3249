package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/baccarat/baccarat/say"
)

// preamble matches the comments and the code fence that may stand before JSON.
var preamble = regexp.MustCompile("^(\\s*(//|#|```)[^\r\n]*)*\\s*")

// jsonStart matches the start of an object, perhaps in arrays.
var jsonStart = regexp.MustCompile(`^[\[\s]*\{\s*"`)

// isJSON tells JSON from a log whose lines start with "[12:00]".
func isJSON(head string) bool {
	head = head[len(preamble.FindString(head)):]
	if jsonStart.MatchString(head) || !strings.HasPrefix(head, "[") {
		return jsonStart.MatchString(head)
	}
	decoder := json.NewDecoder(strings.NewReader(head))
	for range 4 {
		if _, err := decoder.Token(); err != nil {
			return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		}
	}
	return true
}

// Python writes a missing number as NaN, which is not JSON. An empty array has
// the same length and says nothing, in a string or out of one.
const notANumber, nothing = "NaN", "[ ]"

func isWholeJSON(line string) bool {
	return json.Valid([]byte(strings.ReplaceAll(line, notANumber, nothing)))
}

// isJSONLines reports whether most lines are a whole object or array each.
func isJSONLines(first []string) bool {
	filled, whole := 0, 0
	for _, line := range first {
		if line = strings.TrimSpace(line); line != "" {
			filled++
			if strings.ContainsAny(line[:1], "[{") && isWholeJSON(line) {
				whole++
			}
		}
	}
	return whole > 1 && 2*whole > filled
}

// readJSONLines makes a broken line an unreadable row, and reads on.
func (s *sheet) readJSONLines(in *lines) error {
	w := newWalker(s)
	for line, ok := in.next(); ok; line, ok = in.next() {
		var err error
		switch {
		case len(preamble.FindString(line)) == len(line):
		case isWholeJSON(line):
			err = w.walk(newTokens(strings.NewReader(line), in.number))
		default:
			err = s.add(row{line: in.number, broken: say.Fail("row.not-json", "row", quotable(line))})
		}
		if err != nil {
			return err
		}
	}
	if err := in.err(); err != nil {
		return err
	}
	return w.finish()
}

func (s *sheet) readJSON(file io.Reader, head string) error {
	before := preamble.FindString(head)
	if _, err := io.CopyN(io.Discard, file, int64(len(before))); err != nil {
		return err
	}
	line := 1 + strings.Count(before, "\n")
	if fieldListStart.MatchString(head[len(before):]) {
		var err error
		if file, err = s.readFieldLists(file, line); file == nil {
			return err
		}
	}
	w, in := newWalker(s), newTokens(file, line)
	for in.More() && !in.atFence() {
		if err := w.walk(in); err != nil {
			return err
		}
	}
	if _, err := in.Token(); !errors.Is(err, io.EOF) && !in.atFence() {
		return in.explain(err)
	}
	return w.finish()
}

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

func (t *tokens) next() (json.Token, error) {
	token, err := t.Token()
	if err != nil {
		return nil, t.explain(err)
	}
	return token, nil
}

func (t *tokens) explain(err error) error {
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return atLine(t.line(), say.Fail("record.json-cut-off"))
	case errors.Is(err, errLongValue):
		return atLine(t.line(), errLongValue)
	}
	return atLine(t.line(), say.Fail("record.not-json", "cause", err))
}
