package source

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

var legacyEncodings = []string{"windows-1252", "gb18030", "big5", "shift_jis", "euc-jp", "euc-kr", "macintosh"}

// Encodings lists the usual ones. Any name that a web browser knows will do.
func Encodings() []string {
	return slices.Concat([]string{"utf-8", "utf-16le", "utf-16be"}, legacyEncodings)
}

// decode turns a file into UTF-8. It returns the encoding's name, unless that is
// UTF-8 or the file has a byte-order mark.
func decode(file io.Reader, head []byte, name string) (io.Reader, string, error) {
	for _, mark := range []string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"} {
		if bytes.HasPrefix(head, []byte(mark)) {
			return text.NewReader(file), "", nil
		}
	}
	if name == "" {
		var err error
		if name, err = findEncoding(head); name == "" {
			return file, "", err
		}
	}
	encoding, err := htmlindex.Get(cmp.Or(codePages[strings.ToLower(name)], name))
	if err != nil {
		return nil, "", say.Fail("record.unknown-encoding", "encoding", name, "known", Encodings()).At("encoding")
	}
	return encoding.NewDecoder().Reader(file), name, nil
}

// codePages are names that people use and browsers do not.
var codePages = map[string]string{
	"cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5", "latin-1": "latin1", "utf16": "utf-16",
}

func findEncoding(head []byte) (string, error) {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if len(head) == headBytes {
		head = bytes.TrimRightFunc(head, func(r rune) bool { return r == utf8.RuneError }) // cut in mid-character
	}
	switch many := len(head) / 8; {
	case zeros[1] > many && zeros[1] > 8*zeros[0]:
		return "utf-16le", nil
	case zeros[0] > many && zeros[0] > 8*zeros[1]:
		return "utf-16be", nil
	case zeros[0]+zeros[1] > many:
		return "", say.Fail("record.not-text")
	case utf8.Valid(head):
		return "", nil
	}
	return findLegacyEncoding(head)
}

// findLegacyEncoding takes the encoding that alone gives words that we know. Two
// that give the same words count as one, and a stray word is no rival to many.
func findLegacyEncoding(head []byte) (string, error) {
	known := map[string][]string{}
	for _, name := range legacyEncodings {
		encoding, _ := htmlindex.Get(name)              // our own names
		decoded, _ := encoding.NewDecoder().Bytes(head) // a bad byte becomes U+FFFD
		known[name] = knownWords(string(decoded))
	}
	best := slices.MaxFunc(legacyEncodings, func(a, b string) int { return len(known[a]) - len(known[b]) })
	rival := func(name string) bool {
		return 2*len(known[name]) > len(known[best]) && !slices.Equal(known[name], known[best])
	}
	if len(known[best]) > 0 && !slices.ContainsFunc(legacyEncodings, rival) {
		return best, nil
	}
	line := 1 + slices.IndexFunc(text.Lines(string(head)), func(l string) bool { return !utf8.ValidString(l) })
	return "", UnknownEncoding{line, legacyEncodings}
}

// UnknownEncoding is the error for text that is not UTF-8, and whose words do not
// tell which of the Likely encodings it is in.
type UnknownEncoding struct {
	Line   int
	Likely []string
}

func (UnknownEncoding) Error() string { return "unknown encoding" }

// knownWords lists the words of a text that are in the vocabulary and not ASCII.
func knownWords(decoded string) []string {
	var known []string
	apart := func(r rune) bool {
		return r < utf8.RuneSelf && !unicode.IsLetter(r) || unicode.IsSpace(r) || strings.ContainsRune("（）：，、", r)
	}
	for word := range strings.FieldsFuncSeq(decoded, apart) {
		word = strings.ToValidUTF8(word[:min(len(word), label.Longest)], "") // a whole shoe may be one word
		if !text.IsASCII(word) && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) &&
			!label.Of(word).Has(label.Unknown) {
			known = append(known, word)
		}
	}
	return known
}
