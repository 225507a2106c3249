package web_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"
)

// asProgram makes the tests' own binary run as baccarat.
const asProgram = "BACCARAT_TEST_AS_PROGRAM"

// printed gives the first line that a command prints with --json. The file, if any, is its standard input.
func printed(t *testing.T, file string, args ...string) gjson.Result {
	t.Helper()
	var complaint bytes.Buffer
	command := exec.Command(os.Args[0], append(args, "--json")...)
	command.Env, command.Stdin, command.Stderr = append(os.Environ(), asProgram+"=1"), strings.NewReader(file), &complaint
	out, _ := command.Output() // an audit with faults has status 1
	line, _, _ := strings.Cut(string(out), "\n")
	if !gjson.Valid(line) {
		t.Fatalf("%q: %s", args, &complaint)
	}
	return gjson.Parse(line)
}

// asPercent writes a number or a fraction as the page does.
func asPercent(t *testing.T, part gjson.Result, decimals int) string {
	t.Helper()
	exact, ok := new(big.Rat).SetString(part.String())
	if !ok {
		t.Fatalf("%q is no number", part)
	}
	return strings.Replace(exact.Mul(exact, big.NewRat(100, 1)).FloatString(decimals), "-", "−", 1) + "%"
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

// keptList is a list of shoes as the first release with a scorecard exported it. It never changes.
func keptList(t *testing.T) string { return string(read(t, "testdata/scorecards-1.json")) }

func visitLab(t *testing.T, start backEnd, page string, d device) *visitor {
	t.Helper()
	v := visit(t, start(t, salon(t, ""))+"#lab/"+page, d)
	v.excused = []string{"422"}
	return v
}

func (v *visitor) goTo(hash string) {
	v.t.Helper()
	call[string](v, `hash => location.hash = hash`, hash)
}

func (v *visitor) reloads() {
	v.t.Helper()
	v.do(chromedp.Reload())
}

func (v *visitor) address() string {
	v.t.Helper()
	return call[string](v, `() => location.href`)
}

// changes gives the last field of that label a value, and tells the page as a browser would.
func (v *visitor) changes(label, value, event string) {
	v.t.Helper()
	v.until(fmt.Sprintf("the field %s to take %q", label, value), func() bool {
		return call[bool](v, `(label, value, event) => {
			const field = [...document.querySelectorAll("label.field")].findLast(e => e.firstChild.textContent === label)?.lastChild;
			if (!field) return false;
			field.value = value;
			return field.value === value && field.dispatchEvent(new Event(event));
		}`, v.worded(label), value, event)
	})
}

func (v *visitor) sets(label, option string) {
	v.t.Helper()
	v.changes(label, option, "change")
}

func (v *visitor) types(label, words string) {
	v.t.Helper()
	v.changes(label, words, "input")
}

// imports hands a file to a button, or drops it on the page if there is no label.
func (v *visitor) imports(label, name, content string) {
	v.t.Helper()
	v.until("a place for "+name, func() bool {
		return call[bool](v, `(label, name, bytes) => {
			const dataTransfer = new DataTransfer();
			dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), c => c.charCodeAt(0))], name));
			const input = [...document.querySelectorAll(".file")].find(e => !label || e.textContent === label)?.lastChild;
			if (input && label) input.files = dataTransfer.files;
			input?.dispatchEvent(label ? new Event("change") : new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
			return Boolean(input);
		}`, v.worded(label), name, []byte(content))
	})
}

// downloads presses a button, and gives the file that the page hands over.
func (v *visitor) downloads(name string) string {
	v.t.Helper()
	call[bool](v, `() => (window.handed = null, URL.createObjectURL = blob => window.handed = blob, HTMLAnchorElement.prototype.click = () => {}, true)`)
	v.press(name)
	v.until("a download", func() bool { return call[bool](v, `() => Boolean(window.handed)`) })
	file, err := base64.StdEncoding.DecodeString(call[string](v, `async () => (await script("lib/files.js")).asBase64(window.handed)`))
	must(v.t, err)
	return string(file)
}

// row waits for a table's row of just these cells.
func (v *visitor) row(cells ...string) {
	v.t.Helper()
	want, _ := json.Marshal(cells)
	v.until("the row "+string(want), func() bool {
		return call[bool](v, `want => [...document.querySelectorAll(".results:not([data-stale]) tr")]
			.some(row => JSON.stringify([...row.cells].map(cell => cell.textContent.replaceAll("\u00a0", " "))) === want)`, string(want))
	})
}

// drawsAs waits until each road has its marks where the command puts them.
func (v *visitor) drawsAs(roads gjson.Result) {
	v.t.Helper()
	for _, name := range []string{"bead_plate", "big_road", "big_eye_boy", "small_road", "cockroach_pig"} {
		var want string
		for _, mark := range roads.Get(name).Array() {
			ink := map[string]string{"banker": "red", "player": "blue", "tie": "green"}[mark.Get("winner").Str] + mark.Get("color").Str
			want += fmt.Sprintf("translate(%d %d) %s;", 20*mark.Get("col").Int()+10, 20*mark.Get("row").Int()+10, ink)
		}
		v.until(name+" to be "+want, func() bool {
			return want == call[string](v, `name => [...document.querySelectorAll(".road[data-key=" + name + "] g")]
				.map(g => g.getAttribute("transform") + " " + [...g.firstChild.classList].at(-1) + ";").join("")`, name)
		})
	}
}
