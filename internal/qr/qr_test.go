package qr

import (
	"image"
	"image/color"
	"image/draw"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// scan reads a code's dark modules with a decoder that shares nothing with the encoder.
func scan(t *testing.T, size int, dark []image.Point) string {
	t.Helper()
	const scale = 3
	picture := image.NewGray(image.Rect(0, 0, size*scale, size*scale))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	for _, at := range dark {
		draw.Draw(picture, image.Rect(0, 0, scale, scale).Add(at.Mul(scale)), image.NewUniform(color.Black), image.Point{}, draw.Src)
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		t.Fatal(err)
	}
	read, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil {
		t.Fatal(err)
	}
	return read.GetText()
}

func darkInSVG(svg []byte) (dark []image.Point) {
	for _, at := range regexp.MustCompile(`M(\d+) (\d+)h1v1`).FindAllStringSubmatch(string(svg), -1) {
		x, _ := strconv.Atoi(at[1])
		y, _ := strconv.Atoi(at[2])
		dark = append(dark, image.Pt(x, y))
	}
	return dark
}

func darkInText(text string) (dark []image.Point) {
	for y, line := range strings.Split(text, "\n") {
		for x, block := range []rune(line) {
			for half, darkIn := range []string{" ▄", " ▀"} {
				if strings.ContainsRune(darkIn, block) {
					dark = append(dark, image.Pt(x, 2*y+half))
				}
			}
		}
	}
	return dark
}

func TestALinkOfAnyLengthScansFromThePageAndFromTheTerminal(t *testing.T) {
	longest := "http://192.168.1.20:8080/t/" + strings.Repeat("k7q2m", MaxBytes/5)
	for length := 15; length <= MaxBytes; length += 7 {
		link := longest[:length]
		code, err := Of(link)
		if err != nil {
			t.Fatal(err)
		}
		for _, dark := range [][]image.Point{darkInSVG(code.SVG()), darkInText(code.Text(false))} {
			if read := scan(t, len(code), dark); read != link {
				t.Errorf("%s scans as %s", link, read)
			}
		}
	}
}

func TestALinkPastTheLimitIsRefused(t *testing.T) {
	for _, link := range []string{"", strings.Repeat("a", MaxBytes+1)} {
		if _, err := Of(link); err == nil || !strings.Contains(err.Error(), "1 to 400 bytes") {
			t.Errorf("%d bytes: %v", len(link), err)
		}
	}
}
