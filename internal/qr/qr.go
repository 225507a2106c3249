// Package qr draws a link as a QR code, for a page or a terminal.
package qr

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"

	"github.com/baccarat/baccarat/say"
)

const (
	// MaxBytes holds the longest host name, and a table's path after it.
	MaxBytes = 400
	// margin is the light border that a reader needs, in modules.
	margin = 4
)

// Code is a square of modules, with its margin. True is dark.
type Code [][]bool

// Of returns the code of a link.
func Of(link string) (Code, error) {
	if link == "" || len(link) > MaxBytes {
		return nil, say.Fail("qr.size", "bytes", len(link), "max", MaxBytes)
	}
	encoded, err := qr.Encode(link, qr.M, qr.Unicode)
	if err != nil {
		return nil, err
	}
	code := make(Code, encoded.Bounds().Dy()+2*margin)
	for y := range code {
		code[y] = make([]bool, len(code))
		for x := range code[y] {
			at := image.Pt(x-margin, y-margin)
			code[y][x] = at.In(encoded.Bounds()) && encoded.At(at.X, at.Y) == color.Black
		}
	}
	return code, nil
}

// SVG draws it dark on white, at any size.
func (c Code) SVG() []byte {
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="`, len(c))
	for y, row := range c {
		for x, dark := range row {
			if dark {
				svg = fmt.Appendf(svg, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return append(svg, `"/></svg>`...)
}

// Text draws it in half blocks, two rows to a line. The blocks are the light modules,
// so without colour it is for a dark terminal.
func (c Code) Text(inColor bool) string {
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	var whiteOnBlack, reset string
	if inColor {
		whiteOnBlack, reset = "\x1b[97;40m", "\x1b[0m"
	}
	var text strings.Builder
	for y := 0; y < len(c); y += 2 {
		text.WriteString(whiteOnBlack)
		for x, dark := range c[y] {
			text.WriteString(blocks[[2]bool{dark, y+1 < len(c) && c[y+1][x]}])
		}
		text.WriteString(reset + "\n")
	}
	return text.String()
}
