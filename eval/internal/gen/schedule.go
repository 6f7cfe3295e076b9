package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The model CPU for which a loop is put in order. Its latency is more than any
// real one's, which spreads a chain out further and measures best.
const (
	perCycle = 4 // instructions started
	latency  = 5 // cycles until a result can be used
	reserve  = 3 // vector registers left for loads, and for avo's imperfect allocation
	masks    = 6 // mask registers
)

// schedule reorders the vector instructions of a function's loop.
//
// A CPU holds only a few dozen instructions that are waiting for their operands.
// In the order in which a kernel is written, one chain of steps fills that room
// while the ports stand idle. This puts other work between a step and the next.
func schedule(f *ir.Function, registers int) {
	body := f.Nodes[slices.Index(f.Nodes, ir.Node(ir.Label("loop"))):]
	body = body[slices.IndexFunc(body, isVector):]
	body = body[:slices.IndexFunc(body, func(n ir.Node) bool { return !isVector(n) })]

	left := newTasks(body)
	carried := needed(left, nil) // what one turn needs, the turn before must leave
	fits := func(next *task) bool {
		live := map[reg.Kind]int{}
		for id := range needed(slices.DeleteFunc(slices.Clone(left), func(t *task) bool { return t == next }), carried) {
			live[id.Kind()]++
		}
		return live[reg.KindVector] <= registers-reserve && live[reg.KindOpmask] <= masks
	}
	for placed := 0; placed < len(body); {
		now := placed / perCycle
		place := func(t *task, ends int) {
			body[placed], t.ends = t.Instruction, ends
			placed++
		}
		next := choose(left, now, fits)
		for _, load := range next.after {
			if load.ends == 0 {
				place(load, now+1)
			}
		}
		place(next, next.starts(now)+latency)
		left = slices.DeleteFunc(left, func(t *task) bool { return t.ends > 0 })
	}
}

func isVector(n ir.Node) bool {
	instruction, ok := n.(*ir.Instruction)
	return ok && strings.ContainsAny(instruction.Opcode[:1], "VK") // K is for masks
}

// choose returns the task that can start first, and of those the one that heads
// the longest chain. If none fits the registers it goes by the written order,
// which needs few.
func choose(left []*task, now int, fits func(*task) bool) *task {
	ready := slices.DeleteFunc(slices.Clone(left), func(t *task) bool { return t.isLoad() || t.blocked() })
	first := ready[0]
	if ready = slices.DeleteFunc(ready, func(t *task) bool { return !fits(t) }); len(ready) == 0 {
		return first
	}
	return slices.MinFunc(ready, func(a, b *task) int { return cmp.Or(a.starts(now)-b.starts(now), b.height-a.height) })
}

// needed returns the registers that must hold a value before the tasks, given
// those that must after them.
func needed(tasks []*task, after map[reg.ID]bool) map[reg.ID]bool {
	before := map[reg.ID]bool{}
	maps.Copy(before, after)
	for _, t := range slices.Backward(tasks) {
		for _, r := range t.OutputRegisters() {
			delete(before, r.ID())
		}
		for _, r := range t.InputRegisters() {
			before[r.ID()] = true
		}
	}
	return before
}

// A task is an instruction, with those that must come before it.
type task struct {
	*ir.Instruction
	after  []*task
	height int // the steps in the longest chain that waits for it
	ends   int // the cycle at which its result is there, or 0 until it is placed
}

// newTasks looks only at registers, since no kernel reads what it has stored.
func newTasks(body []ir.Node) (tasks []*task) {
	share := func(a, b []reg.Register) bool {
		return slices.ContainsFunc(a, func(x reg.Register) bool {
			return slices.ContainsFunc(b, func(y reg.Register) bool { return x.ID() == y.ID() })
		})
	}
	for _, node := range body {
		t := &task{Instruction: node.(*ir.Instruction)}
		for _, before := range tasks {
			if share(before.OutputRegisters(), t.Registers()) || share(before.Registers(), t.OutputRegisters()) {
				t.after = append(t.after, before)
			}
		}
		tasks = append(tasks, t)
	}
	for _, t := range slices.Backward(tasks) {
		for _, before := range t.after {
			before.height = max(before.height, t.height+1)
		}
	}
	return tasks
}

// isLoad reports whether t only fills a register, which is put off until it is needed.
func (t *task) isLoad() bool { return t.Opcode == "VMOVUPS" && operand.IsMem(t.Operands[0]) }

func (t *task) blocked() bool {
	return slices.ContainsFunc(t.after, func(before *task) bool { return before.ends == 0 && !before.isLoad() })
}

// starts returns the first cycle, from now on, at which t has its operands.
func (t *task) starts(now int) int {
	for _, before := range t.after {
		now = max(now, before.ends)
	}
	return now
}
