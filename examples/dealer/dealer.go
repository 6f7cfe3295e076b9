package main

import (
	"errors"
	"io"
	"strings"

	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// dealer is the console: it takes commands, and tells and draws what they do.
type dealer struct {
	voice
	console *console.Console
	session *script.Session

	ours    map[string]bool // the files that it may write again without asking
	unsaved bool
	warned  bool // that quitting now would lose the play
	failed  bool
	done    bool
}

// open sets the table, and plays the script in the file resume if one is named.
func (d *dealer) open(options script.Options, resume string) error {
	d.session, d.ours = script.NewSession(script.Options{Shuffler: options.Shuffler}), map[string]bool{}
	if options.House != (rules.House{}) { // as a command, so that a saved script holds it
		_, err := d.session.Do(script.FormatHouse(options.House))
		return err
	}
	if resume == "" {
		return nil
	}
	cases, err := readScript(resume)
	if err != nil {
		return err
	}
	for _, c := range cases {
		if err := d.session.Play(c); err != nil {
			return err
		}
	}
	d.ours[resume] = true
	return nil
}

// serve takes commands until there are no more. From a pipe, one that fails is a failure of the run.
func (d *dealer) serve() int {
	d.fit()
	d.console.SetHint(d.text("To leave, type quit or press Ctrl-D."))
	if d.console.Interactive() {
		d.sentencef("Croupier's console. Type help, undo to take a command back, or quit.")
	}
	if d.console.Interactive() || d.session.Table().Occupied() != 0 {
		d.draw()
	}
	for !d.done {
		line, err := d.console.ReadLine("> ")
		switch d.fit(); {
		case errors.Is(err, io.EOF):
			d.quit()
		case errors.Is(err, script.ErrLongLine), errors.Is(err, script.ErrNotText):
			d.complain("", err)
		case err != nil:
			d.complain("", err)
			return someFailed
		default:
			d.takeLine(line)
		}
	}
	if d.failed && !d.console.Interactive() {
		return someFailed
	}
	return allHeld
}

func (d *dealer) fit() {
	if d.console.Interactive() {
		d.width = d.console.Width()
	}
}

// takeLine carries out commands until one fails, and then draws the table if it has changed.
func (d *dealer) takeLine(line string) {
	commands, changed := script.Split(line), false
	for i, text := range commands {
		changes, err := d.take(text)
		changed = changed || changes
		if err != nil {
			d.complain(text, err)
			if rest := commands[i+1:]; len(rest) > 0 {
				d.sentencef("  Not run: %.200s", strings.Join(rest, "; "))
			}
		}
		if err != nil || d.done {
			break
		}
	}
	if changed {
		d.draw()
	}
}

func (d *dealer) take(text string) (changed bool, err error) {
	request, argument := script.ParseRequest(text)
	d.warned = d.warned && request == script.Quit
	switch request {
	case script.Quit:
		d.quit()
	case script.Draw:
		d.draw()
	case script.ListRules:
		d.listRules()
	case script.ReadArticle:
		err = d.readArticle(argument)
	case script.FindArticles:
		err = d.answer(d.book().Find(argument))
	case script.PrintRulebook:
		err = d.answer(d.book().Print(argument))
	case script.ListDifferences:
		// The argument has lost its outer quotes, which here belong to one name of two.
		err = d.answer(d.book().Differences(strings.TrimPrefix(text, strings.Fields(text)[0])))
	case script.GiveHelp:
		err = d.help(argument)
	case script.Compare:
		err = d.compare(argument)
	case script.Save, script.Overwrite:
		err = d.save(argument, request == script.Overwrite)
	default:
		return d.play(text)
	}
	return false, err
}

func (d *dealer) play(text string) (changed bool, err error) {
	stakes := d.session.Table().Stakes()
	reply, err := d.session.Do(text)
	switch {
	case err != nil:
		return false, err
	case reply.Checked:
		if d.console.Interactive() {
			d.sentencef("It holds.")
		}
		return false, nil
	case reply.Undone != "":
		d.sentencef("Taken back: %s", reply.Undone)
	case reply.Race != nil:
		d.tellRace(reply.Race)
	case d.session.Table().Stakes() != stakes:
		d.tellStakes(stakes)
	}
	d.tell(reply.Events)
	d.unsaved = d.unsaved || d.session.Hand() != nil
	return true, nil
}

func (d *dealer) complain(command string, err error) {
	d.failed = true
	where := ""
	if !d.console.Interactive() {
		where = d.text("line %d: ", d.console.Number())
		if name := d.session.Case(); name != "" {
			where += d.text("case %.200s: ", name)
		}
	}
	if command != "" {
		where += d.text("%.200s: ", command)
	}
	var refusal *table.RefusedError
	if !errors.As(err, &refusal) {
		d.sentence("? " + where + d.explain(err))
		return
	}
	d.sentence("? " + where + d.withNames(d.explain(err)))
	if d.session.Hand() == nil || refusal.Kind == table.Impossible {
		return
	}
	if article, ok := d.session.Table().House().Article(refusal.Article); ok {
		d.sentencef("  %s: %s", article.ID, article.Text(d.language))
	}
	d.sentence("  " + d.awaited())
	if d.session.IsBet(command) && d.session.Hand().Waiting() == table.WaitAction {
		d.sentencef(`  If that is what really happened, type it with "says" or "pushes", and the house will rule on it.`)
	}
}

// quit ends the session, unless it is the first time that a typist would lose their play by it.
func (d *dealer) quit() {
	if d.done = d.warned || !d.unsaved || !d.console.Interactive(); !d.done {
		d.sentencef("The play is not saved. Type save FILE to keep it, or quit again to lose it.")
	}
	d.warned = true
}
