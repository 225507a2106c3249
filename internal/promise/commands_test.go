package promise

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/tools/txtar"
)

// run runs the program in a folder, and returns the lines of its output. It stops a server after the first.
func run(t *testing.T, dir, input string, args ...string) (lines []string, status int) {
	program, err := os.Executable()
	must(t, err)
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env, cmd.Stdin = dir, append(os.Environ(), asProgram+"=1"), strings.NewReader(input)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	scanner, serving := bufio.NewScanner(out), args[0] == "serve" && !slices.Contains(args, "--help")
	for scanner.Buffer(nil, 1<<20); scanner.Scan(); {
		if lines = append(lines, scanner.Text()); serving {
			must(t, cmd.Process.Kill())
			_ = cmd.Wait()
			return lines, 0
		}
	}
	_ = cmd.Wait() // the status says how it ended
	return lines, cmd.ProcessState.ExitCode()
}

// flagLine is a flag in a command's help, with its short form and whether it takes a value.
var flagLine = regexp.MustCompile(`^ +(?:(-\w), )?(--[\w-]+)( \S)?`)

// addCommand adds a command, its flags, and the commands under it.
func (n names) addCommand(t *testing.T, words ...string) {
	command := strings.Join(append([]string{"baccarat"}, words...), " ")
	n.add("%s", command)
	help, _ := run(t, "", "", append(slices.Clip(words), "--help")...)
	section := ""
	for _, line := range help {
		switch flag := flagLine.FindStringSubmatch(line); {
		case !strings.HasPrefix(line, " "):
			section = line
		case section == "Available Commands:":
			n.addCommand(t, append(slices.Clip(words), strings.Fields(line)[0])...)
		case strings.HasSuffix(section, "Flags:") && flag != nil:
			if flag[1] != "" {
				n.add("%s %s", command, flag[1])
			}
			if flag[3] != "" {
				flag[2] += " VALUE"
			}
			n.add("%s %s", command, flag[2])
		}
	}
}

// addOutputs runs the samples, and adds the exit status and the JSON fields of each.
func (n names) addOutputs(t *testing.T) {
	samples, dir := txtar.Parse(read(t, "samples.txtar")), t.TempDir()
	for _, file := range samples.Files {
		write(t, file.Data, dir, file.Name)
	}
	book := excelize.NewFile()
	must(t, book.SetSheetRow("Sheet1", "A1", &[]string{"player", "banker", "winner"}))
	must(t, book.SetSheetRow("Sheet1", "A2", &[]string{"Kh 5d", "Ks 6c", "banker"}))
	must(t, book.SaveAs(filepath.Join(dir, "faulty.xlsx")))
	for sample := range strings.Lines(string(samples.Comment)) {
		if sample = strings.TrimSpace(sample); sample == "" || sample[0] == '#' {
			continue
		}
		args, input, piped := strings.Cut(sample, " <")
		if piped {
			input = string(read(t, dir, input))
		}
		lines, status := run(t, dir, input, strings.Fields(args+" --json")...)
		n.add("%s exits with %d", sample, status)
		for _, line := range lines {
			var value map[string]any
			must(t, json.Unmarshal([]byte(line), &value))
			kind := ""
			if event, ok := value["event"]; ok {
				kind = fmt.Sprint(event)
			}
			n.addValue(sample+" gives "+kind, value)
		}
	}
}

func (n names) addValue(at string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			n.addValue(at+"."+name, field)
		}
	case []any:
		n.add("%s: list", at)
		for _, item := range value {
			n.addValue(at+"[]", item)
		}
	default:
		n.add("%s: %T", at, value)
	}
}
