package main

import (
	"cmp"
	"html/template"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/rules/rulebook"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// shownStakes is a level's stakes in two parts, for large type and small.
type shownStakes struct{ Bets, Extras string }

func (p *page) split(s table.Stakes) shownStakes {
	bets := p.d.stakes(table.Stakes{SmallBlind: s.SmallBlind, BigBlind: s.BigBlind, SmallBet: s.SmallBet, BigBet: s.BigBet})
	return shownStakes{strings.ReplaceAll(bets, "/", " / "), strings.TrimSpace(strings.TrimPrefix(p.d.stakes(s), bets))}
}

func (p *page) Stakes() shownStakes {
	shown := p.split(p.d.asPlayed(p.Clock.Stakes))
	shown.Extras = strings.TrimPrefix(p.d.withStud(shown.Extras, p.Clock.StudStakes), "; ")
	return shown
}

// NextStakes returns those of the next level that is played, or nothing at the last.
func (p *page) NextStakes() string {
	for _, level := range p.Config.Levels[min(p.Clock.Index+1, len(p.Config.Levels)):] {
		if !level.Break {
			return strings.ReplaceAll(p.d.level(level, p.Clock.Stakes.Chip), "/", " / ")
		}
	}
	return ""
}

// LevelGame names the game of a mixed event, if it changes with the level.
func (p *page) LevelGame() string { return strings.TrimSuffix(p.d.levelGame(), ", ") }

func (p *page) ToBreak() time.Duration { return timeToBreak(p.Config.Levels, p.Clock) }

// Length returns the length of the level in milliseconds, for the bar under the clock.
func (p *page) Length() int64 { return p.Clock.Level.Duration.Milliseconds() }

// AverageInBlinds returns zero in a game that has none.
func (p *page) AverageInBlinds() table.Chips {
	if blind := p.d.asPlayed(p.Clock.Stakes).BigBlind; blind > 0 {
		return p.Clock.AverageStack / blind
	}
	return 0
}

type prize struct{ Place, Amount string }

func (p *page) Prizes() (prizes []prize) {
	for i, amount := range p.d.event.Prizes() {
		prizes = append(prizes, prize{p.d.place(i + 1), p.d.money(amount)})
	}
	return prizes
}

func (p *page) PlayersURL() string       { return p.site.address.url + "/players" }
func (p *page) PlayersQR() template.HTML { return qrImage(p.PlayersURL()) }

func byName(players []tournament.Player) []tournament.Player {
	slices.SortFunc(players, func(a, b tournament.Player) int {
		return cmp.Or(cmp.Compare(sheet.Fold(a.Name), sheet.Fold(b.Name)), cmp.Compare(a.ID, b.ID))
	})
	return players
}

// In returns those who are still in, by name.
func (p *page) In() []tournament.Player { return byName(playersLeft(p.d.event)) }

// Out returns those who have a place, the best first.
func (p *page) Out() []tournament.Player {
	return slices.DeleteFunc(p.d.event.Standings(), func(player tournament.Player) bool { return player.Place == 0 })
}

func (p *page) Waiting() []tournament.Player { return p.d.event.WaitingList() }

// Penalised returns those who have hands to miss.
func (p *page) Penalised() []tournament.Player {
	return slices.DeleteFunc(p.In(), func(player tournament.Player) bool { return player.Misses == 0 })
}

// Seated returns those whom the display sends to a seat: everybody before the start, and then whoever has just been moved.
func (p *page) Seated() []tournament.Player {
	const shownFor, mostRecords = 2 * time.Minute, 200
	moved := map[tournament.PlayerID]tournament.Spot{}
	for record := range p.d.event.HistoryFrom(max(revision(p.d.event)-mostRecords, 1)) {
		if !record.Undone && p.Clock.At.Sub(record.At) < shownFor {
			if _, started := record.Command.(tournament.Start); started {
				clear(moved) // those drawn earlier have sat down
			}
			for _, seating := range record.Outcome.Seatings {
				moved[seating.Player] = seating.To
			}
		}
	}
	return slices.DeleteFunc(p.In(), func(player tournament.Player) bool {
		return player.Spot.Table == 0 || p.Clock.Started && moved[player.ID] != player.Spot
	})
}

// Player returns the one whose page this is, or nil.
func (p *page) Player() *tournament.Player {
	if id, ok := p.d.exactly("#" + p.PathValue("id")); ok {
		player, _ := p.d.event.Player(id)
		return &player
	}
	return nil
}

// Proposal returns what the floor should do next, in words, or nothing.
func (p *page) Proposal() (shown struct {
	Text, Fingerprint string
	Race              tournament.TableID
},
) {
	proposal := p.d.event.Proposal(p.Clock.At)
	if shown.Fingerprint = fingerprint(proposal); proposal != nil {
		shown.Text = lang.Capitalise(p.d.describe(proposal))
	}
	if race, ok := proposal.(tournament.Race); ok {
		shown.Race = race.Table
	}
	return shown
}

// drawnTable is a table with its seats around it.
type drawnTable struct {
	tournament.TableStatus
	Playing string // in a mixed event
	Chairs  []drawnSeat
}

type drawnSeat struct {
	Number table.Seat
	Player tournament.Player
	Button bool
	X, Y   int // its centre, in hundredths of the drawing
}

func (p *page) Tables() (tables []drawnTable) {
	for _, id := range p.d.event.Tables() {
		status, _ := p.d.event.Status(id)
		drawn := drawnTable{TableStatus: status, Playing: p.d.gameAt(id)}
		for i := range status.Seats {
			// Clockwise from the dealer, who is at the top. Rows are evenly spaced, so that names never overlap.
			rows, seat := (status.Seats+1)/2, drawnSeat{Number: table.Seat(i + 1)}
			row, side := min(i, status.Seats-1-i), cmp.Compare(status.Seats-1-i, i)
			height := (float64(row) + 0.5) / float64(rows)
			seat.X, seat.Y = 50+side*int(14+18*math.Sin(math.Pi*height)), int(100*height)
			seat.Player, _ = p.d.event.Player(status.Players[seat.Number]) // zero for an empty seat
			seat.Button = seat.Number == status.Positions.Button
			drawn.Chairs = append(drawn.Chairs, seat)
		}
		tables = append(tables, drawn)
	}
	return tables
}

type pastCommand struct {
	Number     int
	Time, Text string
	Undone     bool
}

// History returns the latest commands, the last first.
func (p *page) History() (past []pastCommand) {
	const most = 100
	history := p.d.event.History()
	players := rosterOf(history)
	for _, entry := range slices.Backward(history[max(len(history)-most, 0):]) {
		at := entry.At.In(p.d.now().Location()).Format("15:04")
		past = append(past, pastCommand{entry.Number, at, lang.Capitalise(p.d.describePast(entry, players)), entry.Undone})
	}
	return past
}

// Rulebook returns the house's articles, or only those that the page's query is about.
func (p *page) Rulebook() []rulebook.Section {
	const most = 12
	house, query := p.Config.House, strings.TrimSpace(p.Query("q"))
	if query == "" {
		return rulebook.Sections(house, p.d.Language)
	}
	var found rulebook.Section
	articles := rulebook.Search(house, query, p.d.Language)
	for _, article := range articles[:min(len(articles), most)] {
		found.Entries = append(found.Entries, rulebook.Quote(house, article, p.d.Language))
	}
	return []rulebook.Section{found}
}

// League returns the season's table for the players, without anybody's money. It is empty unless the club scores.
func (p *page) League() []block {
	if !p.d.opts.season.isScored() {
		return nil
	}
	season, err := p.d.opts.season.report(cmp.Or(p.d.opts.season.folder, filepath.Dir(p.d.opts.journal)))
	if err != nil || len(season.Standings) == 0 { // the director's page gives the cause
		return nil
	}
	rows := [][]string{p.d.headings(seasonHeader)}
	for _, s := range season.Standings {
		rows = append(rows, []string{p.d.place(s.Rank), s.Name, p.d.points(s.Points), strconv.Itoa(len(s.Scores))})
	}
	var shown reply
	shown.addTable("><>>", rows)
	return shown.Blocks
}

// CountsKnockouts reports whether it matters who put a player out.
func (p *page) CountsKnockouts() bool {
	return p.Config.Entry.Bounty > 0 || p.d.opts.season.Knockout > 0
}
