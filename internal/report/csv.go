package report

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/internal/text"
)

// WriteCSV writes a row for each value, with a column for each of its JSON fields. Those of an
// inner object, or of a list of numbers, are named as in wins.banker and tags.1. Lists of
// objects are tables of their own, and are left out.
func WriteCSV[R any](w io.Writer, values []R) error {
	var columns []string
	var rows []map[string]string
	headed := values
	if len(values) == 0 {
		headed = make([]R, 1)
	}
	for _, value := range headed {
		data, err := json.Marshal(value)
		if err != nil {
			return err
		}
		row := map[string]string{}
		flatten("", gjson.ParseBytes(data), func(column, cell string) {
			if row[column] = cell; !slices.Contains(columns, column) {
				columns = append(columns, column)
			}
		})
		rows = append(rows, row)
	}
	table := [][]string{columns}
	for _, row := range rows[:len(values)] {
		cells := make([]string, len(columns))
		for i, column := range columns {
			cells[i] = row[column]
		}
		table = append(table, cells)
	}
	return csv.NewWriter(w).WriteAll(table)
}

func flatten(column string, value gjson.Result, add func(column, cell string)) {
	switch {
	case value.IsObject():
		if column != "" {
			column += "."
		}
		for key, field := range value.ForEach {
			flatten(column+key.Str, field, add)
		}
	case value.IsArray():
		for i, item := range value.Array() {
			if item.Type == gjson.Number {
				add(column+"."+strconv.Itoa(i+1), item.Raw)
			}
		}
	case value.Type == gjson.String:
		add(column, asText(value.Str))
	case value.Type == gjson.Null:
		add(column, "")
	default:
		add(column, value.Raw)
	}
}

var (
	isNumber = regexp.MustCompile(`^-?\d+(\.\d+)?$`).MatchString
	// A spreadsheet may part cells at a semicolon too, and takes these signs in their wide forms.
	formulaStart = regexp.MustCompile(`(^|;)([\s\pZ"]*[-=+@－＝＋＠])`)
)

// asText keeps a spreadsheet from taking text for a formula. Money is a string, and stays a number.
func asText(s string) string {
	if isNumber(s) {
		return s
	}
	return formulaStart.ReplaceAllString(text.Printable(s), "$1'$2")
}
