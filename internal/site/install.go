package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// What a phone needs to put the site on its home screen.

var (
	iconSizes = []int{192, 512}
	night     = color.RGBA{0x12, 0x10, 0x0d, 0xff} // the page's background
)

func iconPath(size int) string { return fmt.Sprintf("art/icon-%d.png", size) }

// drawIcon keeps to the middle of the square, since phones cut its corners off.
func drawIcon(source []byte, size int) ([]byte, error) {
	icon, err := oksvg.ReadIconStream(bytes.NewReader(source), oksvg.StrictErrorMode)
	if err != nil {
		return nil, err
	}
	square, margin := image.NewRGBA(image.Rect(0, 0, size, size)), float64(size)/10
	draw.Draw(square, square.Bounds(), image.NewUniform(night), image.Point{}, draw.Src)
	icon.SetTarget(margin, margin, 8*margin, 8*margin)
	icon.Draw(rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, square, square.Bounds())), 1)
	var file bytes.Buffer
	err = png.Encode(&file, square)
	return file.Bytes(), err
}

func manifest(folder string) []byte {
	var icons []map[string]string
	for _, size := range iconSizes {
		icons = append(icons, map[string]string{"src": folder + "/" + iconPath(size), "sizes": fmt.Sprintf("%dx%[1]d", size), "type": "image/png", "purpose": "any maskable"})
	}
	background := fmt.Sprintf("#%02x%02x%02x", night.R, night.G, night.B)
	file, _ := json.MarshalIndent(map[string]any{ // it holds only text
		"name": "Baccarat", "short_name": "Baccarat", "start_url": ".", "scope": ".", "display": "standalone",
		"background_color": background, "theme_color": background, "icons": icons,
	}, "", "  ")
	return file
}
