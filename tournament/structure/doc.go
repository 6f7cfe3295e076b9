// Package structure proposes a blind structure for the evening that a club has
// in mind, and says when any structure is likely to end.
//
// Start with [Propose], which turns a [Wish] into levels, breaks and races that the
// club's chips can pay. [MakeStack] makes up a starting stack from those chips.
// [Timetable] and [LikelyEnd] give times of day. docs/structure.md has the method,
// and the forecast's error.
package structure
