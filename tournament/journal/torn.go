package journal

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
)

// sameWrite begins a line that was written together with the one before it, so
// that a reader can tell how far back the last write reaches.
const sameWrite = " "

func (f *File) scan(from, to int64) *bufio.Scanner {
	scanner := bufio.NewScanner(io.NewSectionReader(f.disk, from, to-from))
	scanner.Buffer(make([]byte, 256<<10), maxLineBytes)
	scanner.Split(scanWithLineEnd)
	return scanner
}

// endsInHole reports whether a loss of power has left zeros in the next line,
// and if so takes all from there on as torn. Zeros before the last write are damage.
func (f *File) endsInHole(raw []byte, begun bool, limit int64) bool {
	// The zeros must not be those of a file of another kind, which would be wiped.
	if !hasHole(raw) || !begun && !sealed(bytes.TrimSpace(raw)) && len(bytes.Trim(raw, "\x00\r\n")) > 0 {
		return false
	}
	tail := int64(len(raw))
	rest := f.scan(f.size+tail, limit)
	for rest.Scan() {
		later := rest.Bytes()
		if !bytes.HasPrefix(later, []byte(sameWrite)) && later[0] != 0 && len(bytes.TrimSpace(later)) > 0 {
			return false
		}
		tail += int64(len(later))
	}
	if rest.Err() != nil {
		return false
	}
	f.tail, f.torn = tail, f.lines+1
	return true
}

// hasHole reports zeros at the start of a line, or a run of them before its
// last byte that is not zero. A lone zero inside it is one changed byte.
func hasHole(raw []byte) bool {
	text := bytes.TrimRight(raw, "\x00")
	i := bytes.IndexByte(text, 0)
	return i == 0 || i > 0 && bytes.Contains(text[i:], []byte{0, 0})
}

// take accounts for the next line, and returns its text unless it is torn.
func (f *File) take(raw []byte, begun bool) (line []byte, whole bool) {
	ended, kept := bytes.HasSuffix(raw, []byte("\n")), raw
	if !ended {
		kept = bytes.TrimRight(raw, "\x00") // a loss of power can leave zeros where the last write was going
	}
	line = bytes.Trim(bytes.TrimPrefix(kept, []byte("\uFEFF")), " \t\r\n")
	if blank := len(line) == 0 && len(kept) > 0; !ended && !blank && isTorn(line, begun) {
		f.tail, f.torn = int64(len(raw)), f.lines+1
		return nil, false
	}
	f.lines++
	f.size, f.tail, f.unended = f.size+int64(len(kept)), int64(len(raw)-len(kept)), !ended
	return line, true
}

func scanWithLineEnd(data []byte, atEOF bool) (int, []byte, error) {
	if end := bytes.IndexByte(data, '\n'); end >= 0 {
		// Zeros in place of a whole line's end belong to the next line.
		if zero := bytes.IndexByte(data[:end], 0); zero > sealLength && bytes.HasPrefix(data[zero-sealLength:], []byte(sealOpen)) {
			end = zero - 1
		}
		return end + 1, data[:end+1], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// isTorn judges a last line that has no line end. One that reaches its checksum
// or its closing brace is whole, sound or not. A first line must also look like
// a journal's, or a file of some other kind would be wiped as torn.
func isTorn(line []byte, begun bool) bool {
	shared := min(len(line), len(headerOpen))
	closed := bytes.HasSuffix(line, []byte("}")) && json.Valid(line)
	return !sealed(line) && !closed && (begun || string(line[:shared]) == headerOpen[:shared])
}
