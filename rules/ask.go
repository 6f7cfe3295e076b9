package rules

import (
	"github.com/croupier/croupier/table"
)

// ask puts a question to the rule in force on topic.
func ask[A any](h House, topic Topic, question func(*hooks) A) (answer A, err error) {
	parts, answered := h.parts(), false
	defer func() {
		if !answered { // recover is slow, even with nothing to recover
			err = panicked(parts.byTopic[topic], recover())
		}
	}()
	answer, answered = question(&parts.hooks), true
	return answer, nil
}

// pick asks a question whose answer must be one of among.
func (h House) pick(topic Topic, among table.SeatSet, question func(*hooks) table.Seat) (table.Seat, error) {
	seat, err := ask(h, topic, question)
	if err == nil && !among.Has(seat) {
		return table.NoSeat, faulty(h.Rule(topic), "picks seat %d, which is not among seats %v", seat, among)
	}
	return seat, err
}

// askIntent asks a question whose answer must be a possible aim, and cite an article.
func (h House) askIntent(topic Topic, question func(*hooks) Intent) (Intent, error) {
	meant, err := ask(h, topic, question)
	switch {
	case err != nil:
		return Intent{}, err
	case meant.Aim > AimAllIn || meant.To < 0:
		return Intent{}, faulty(h.Rule(topic), "gives the aim %d for a total of %d", meant.Aim, meant.To)
	case len(meant.Articles) == 0:
		return Intent{}, faulty(h.Rule(topic), "cites no article")
	}
	return meant, h.checkCited(h.Rule(topic), meant.Articles...)
}

// askVerdict asks a question whose answer must be a possible outcome, and cite an article.
func (h House) askVerdict(rule Rule, question func() Verdict) (v Verdict, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = panicked(rule, p)
		}
	}()
	v = question()
	if len(v.Articles) == 0 {
		return Verdict{}, faulty(rule, "cites no article")
	}
	for _, outcome := range append([]table.Outcome{v.Outcome}, v.Alternatives...) {
		if invalid := outcome.Validate(); invalid != nil {
			return Verdict{}, faulty(rule, "gives an impossible outcome: %v", invalid)
		}
	}
	if v.Articles, err = h.Renumber(v.Articles...); err != nil {
		return Verdict{}, err
	}
	return v, h.checkCited(rule, v.Articles...)
}

func (h House) checkCited(rule Rule, cited ...table.Article) error {
	for _, id := range cited {
		if _, ok := h.Article(id); ok {
			continue
		}
		if own, err := h.Renumber(id); err != nil || own[0] == id {
			return faulty(rule, "cites %q, which is not among the house's articles", id)
		}
	}
	return nil
}
