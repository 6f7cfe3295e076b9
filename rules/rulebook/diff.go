package rulebook

import (
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Difference is what two houses, A and B, each say on some point.
type Difference struct{ A, B Side }

// Side is one house's part of a [Difference]. It is zero where only the other has an article.
type Side struct {
	Rule     string          // its name
	Articles []rules.Article // those of the rule's that bear on the point
}

// Diff returns each pair of rules on which two houses differ, and each club article that
// is not the same in both. A rule that they only number differently is no difference.
func Diff(a, b rules.House) []Difference {
	var found []Difference
	add := func(inA, inB rules.Rule, citedA, citedB table.Article) {
		if same(inA, inB) {
			return
		}
		d := Difference{Side{Rule: nameOf(inA)}, Side{Rule: nameOf(inB)}}
		i := slices.IndexFunc(found, func(old Difference) bool { return old.A.Rule == d.A.Rule && old.B.Rule == d.B.Rule })
		if i < 0 {
			i, found = len(found), append(found, d)
		}
		found[i].A.quote(a, inA, citedA)
		found[i].B.quote(b, inB, citedB)
	}
	for topic := rules.Topic(0); a.Rule(topic) != nil; topic++ {
		add(a.Rule(topic), b.Rule(topic), "", "")
	}
	for family, kind := range incidents {
		add(a.IncidentRule(family, kind), b.IncidentRule(family, kind), citeFor(a, family, kind), citeFor(b, family, kind))
	}
	for _, article := range slices.Concat(a.ClubArticles(), b.ClubArticles()) {
		if article.Offence == table.NoIncident { // the others are compared above
			add(clubArticle(a, article.ID), clubArticle(b, article.ID), "", "")
		}
	}
	return found
}

// quote adds the article that the rule cites. With none cited, it adds all the rule's.
func (s *Side) quote(house rules.House, rule rules.Rule, cited table.Article) {
	if rule == nil {
		return
	}
	for _, article := range articlesOf(house, rule) {
		if (cited == "" || cited == article.ID) && !slices.Contains(s.Articles, article) {
			s.Articles = append(s.Articles, article)
		}
	}
}

// articlesOf returns a rule's articles under the house's own numbers, the main one first.
func articlesOf(house rules.House, rule rules.Rule) (all []rules.Article) {
	for _, given := range rule.Articles() {
		numbers, _ := house.Renumber(given.ID) // a faulty charter gives none
		for _, id := range numbers {
			if article, ok := house.Article(id); ok {
				all = append(all, article)
			}
		}
	}
	return all
}

func nameOf(rule rules.Rule) string {
	if rule == nil {
		return ""
	}
	return rule.Name()
}

func same(a, b rules.Rule) bool {
	if article, isClubs := a.(rules.ClubArticle); isClubs {
		return b == rules.Rule(article)
	}
	return a != nil && b != nil && a.Name() == b.Name()
}

func clubArticle(house rules.House, id table.Article) rules.Rule {
	for _, article := range house.ClubArticles() {
		if article.ID == id {
			return article
		}
	}
	return nil
}
