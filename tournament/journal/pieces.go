package journal

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/croupier/croupier/tournament/internal/patch"
)

// Changes that would make a long line go ahead of their record or checkpoint, in
// numbered pieces, so that a storage needs no more room for a line than the
// command and its outcome take:
//
//	{"piece":1,"changes":{…}}
//	{"n":7,…,"pieces":1,"changes":{}}
//
// Pieces that no line claims were left by a crash, and count for nothing.
const (
	pieceOpen  = `{"piece":`
	pieceBytes = 32 << 10
)

// inPieces returns the objects of the lines that add changes to an object. Its own is the last.
func inPieces(object, changes []byte) (objects [][]byte) {
	if len(changes) <= pieceBytes {
		return [][]byte{withChanges(object, changes)}
	}
	members, _ := patch.Split(nil, changes) // we have just joined them
	for len(members) > 0 {
		n, size := 1, len(members[0].Value)
		for ; n < len(members) && size+len(members[n].Name)+len(members[n].Value) < pieceBytes; n++ {
			size += len(members[n].Name) + len(members[n].Value)
		}
		objects = append(objects, withChanges(fmt.Appendf(nil, "%s%d}", pieceOpen, len(objects)+1), patch.Join(members[:n])))
		members = members[n:]
	}
	object = slices.Concat(object[:len(object)-len("}")], claim(len(objects)), []byte("}"))
	return append(objects, withChanges(object, []byte("{}")))
}

func claim(pieces int) []byte { return fmt.Appendf(nil, `,"pieces":%d`, pieces) }

// pieces gathers those that have been read since the last record or checkpoint.
type pieces struct {
	count   int
	members []byte // each after a comma
}

// add takes in a piece, and reports whether it is the next, or the first of a new run.
func (p *pieces) add(head, changes []byte) bool {
	if string(head) == pieceOpen+"1" {
		p.count, p.members = 0, p.members[:0]
	}
	if p.count++; string(head) != fmt.Sprint(pieceOpen, p.count) || len(changes) <= len("{}") {
		return false
	}
	p.members = append(append(p.members, ','), changes[1:len(changes)-1]...)
	return true
}

// claimedBy returns a line's changes: the pieces if it claims them, or else its own.
func (p *pieces) claimedBy(head, changes []byte) []byte {
	if p.count > 0 && bytes.HasSuffix(head, claim(p.count)) {
		p.members[0] = '{'
		p.members = append(p.members, '}')
		changes = p.members
	}
	p.count, p.members = 0, p.members[:0]
	return changes
}
