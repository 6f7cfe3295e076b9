package journal

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash/crc32"
)

// A line is a JSON object whose last member is its checksum:
//
//	{"n":7,…,"crc":"1a2b3c4d"}
//
// That is the CRC-32C of the bytes before the member, in this line and all
// earlier ones, so a line that is lost, moved or from another journal shows too.
const (
	sealOpen   = `,"crc":"`
	sealClose  = `"}`
	sealLength = len(sealOpen) + 2*crc32.Size + len(sealClose)

	maxLineBytes = 64 << 20
)

// checksum is the running checksum of a journal's lines so far.
type checksum uint32

func (c checksum) add(body []byte) checksum {
	return checksum(crc32.Update(uint32(c), crc32.MakeTable(crc32.Castagnoli), body))
}

func (c checksum) appendSeal(line []byte) []byte {
	var sum [crc32.Size]byte
	binary.BigEndian.PutUint32(sum[:], uint32(c))
	return append(hex.AppendEncode(append(line, sealOpen...), sum[:]), sealClose...)
}

// seal turns a JSON object into the line that comes next, and moves past it.
func (p *position) seal(object []byte) []byte {
	body := object[:len(object)-len("}")]
	p.sum = p.sum.add(body)
	p.lines++
	return p.sum.appendSeal(body)
}

// verify checks that line is the one that comes next.
func (c checksum) verify(line []byte) (checksum, error) {
	end := len(line) - sealLength
	if end < 0 || !bytes.HasPrefix(line[end:], []byte(sealOpen)) {
		return c, errors.New("it does not end in a checksum")
	}
	var want [sealLength]byte
	if c = c.add(line[:end]); !bytes.Equal(line[end:], c.appendSeal(want[:0])) {
		return c, errors.New("its checksum does not match: it was changed, or a line before it was removed")
	}
	return c, nil
}

// sealed reports whether text runs at least to the end of a line's checksum,
// even one with a damaged byte. No string can imitate one, because JSON escapes its quotes.
func sealed(text []byte) bool {
	if at := bytes.Index(text, []byte(sealOpen)); at >= 0 {
		return len(text)-at >= sealLength
	}
	if len(text) < sealLength || !bytes.HasSuffix(text, []byte(sealClose)) {
		return false
	}
	wrong := 0
	for i, b := range text[len(text)-sealLength:][:len(sealOpen)] {
		if b != sealOpen[i] {
			wrong++
		}
	}
	return wrong == 1
}
