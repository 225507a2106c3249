// Package qr draws a link as a QR code, for a page or a terminal.
package qr

import (
	"fmt"
	"strings"

	"github.com/yeqown/go-qrcode/v2"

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
	encoded, err := qrcode.NewWith(link, qrcode.WithEncodingMode(qrcode.EncModeByte), qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
	if err != nil {
		return nil, err
	}
	var c collector
	err = encoded.Save(&c)
	return c.code, err
}

// collector is the writer through which the library hands over a code.
type collector struct{ code Code }

func (c *collector) Write(m qrcode.Matrix) error {
	c.code = make(Code, m.Height()+2*margin)
	for y := range c.code {
		c.code[y] = make([]bool, len(c.code))
	}
	for y, row := range m.Bitmap() {
		copy(c.code[y+margin][margin:], row)
	}
	return nil
}

func (*collector) Close() error { return nil }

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
func (c Code) Text(color bool) string {
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	var whiteOnBlack, reset string
	if color {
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
