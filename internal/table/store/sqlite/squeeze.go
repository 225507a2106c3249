package sqlite

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// dictionary is samples of views and results, so that one alone compresses as if it were among
// many. Stored data refers to it by its id, so it must never change: add another.
//
//go:embed dictionary.txt
var dictionary []byte

const dictionaryID = 1

// frameStart begins every Zstandard frame, and no JSON or other text.
var frameStart = []byte{0x28, 0xb5, 0x2f, 0xfd}

// mostUnsqueezed is far above any pack, and keeps damage from taking all the memory.
const mostUnsqueezed = 64 << 20

// The options are fixed and valid, so these cannot fail.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderDictRaw(dictionaryID, dictionary), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(2), zstd.WithWindowSize(1<<20))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderDictRaw(dictionaryID, dictionary), zstd.WithDecoderMaxMemory(mostUnsqueezed))
		return d
	})
)

func isSqueezed(data []byte) bool { return bytes.HasPrefix(data, frameStart) }

// squeeze compresses a text, with a checksum. One that is too short to gain is left as it is.
func squeeze(text []byte) []byte {
	const tooShort = 32
	if len(text) < tooShort {
		return text
	}
	return encoder().EncodeAll(text, nil)
}

// unsqueeze gives back what is not compressed as it is.
func unsqueeze(data []byte) ([]byte, error) {
	if !isSqueezed(data) {
		return data, nil
	}
	text, err := decoder().DecodeAll(data, nil)
	if err != nil {
		return nil, fmt.Errorf("a compressed value is damaged: %w", err)
	}
	return text, nil
}

// unsqueezed scans a column that may be compressed. A null leaves the value alone.
type unsqueezed struct{ into *[]byte }

func (c unsqueezed) Scan(column any) (err error) {
	if data, ok := column.([]byte); ok {
		*c.into, err = unsqueeze(bytes.Clone(data))
	}
	return err
}

// fromJSON scans a column that holds JSON, which may be compressed. A null leaves the value alone.
type fromJSON struct{ into any }

func (c fromJSON) Scan(column any) error {
	var text []byte
	if err := (unsqueezed{&text}).Scan(column); err != nil || text == nil {
		return err
	}
	return json.Unmarshal(text, c.into)
}
