package rules

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// composition is what a [House] points to. It never changes once built.
type composition struct {
	name string
	hooks
	members  []Rule
	posts    []int // the member that fills each post, from 1
	byTopic  [topicCount]Rule
	cited    [topicCount]table.Article
	articles map[table.Article]Article
	club     []ClubArticle // they fill no post, and outrank the members that do

	// How the house was made: from the built-in house base, if any, by swapping in these members in order.
	base  string
	swaps []Rule
}

// compose adds rules to c, which is a copy of another house's parts or has no rule yet.
func compose(c composition, added []Rule) (House, error) {
	inherited := len(c.members)
	c.members, c.posts = slices.Clone(c.members), slices.Clone(c.posts)
	for i, rule := range added {
		var err error
		if article, ok := rule.(ClubArticle); ok {
			err = c.admitClub(article, added[:i])
		} else {
			err = c.admit(rule, inherited)
		}
		if err != nil {
			return House{}, lang.Errorf("house %q, rule %d: %w", c.name, i+1, err)
		}
	}
	if err := c.fillGaps(); err != nil {
		return House{}, err
	}
	c.dropReplaced()
	c.noteSwaps(added)
	c.numberRaceRules()
	c.articles = map[table.Article]Article{}
	for _, article := range commonArticles() {
		c.articles[article.ID] = article
	}
	for _, rule := range c.members {
		for _, article := range rule.Articles() {
			c.articles[article.ID] = article
		}
	}
	for topic := range topicCount {
		c.byTopic[topic] = c.holder(post(topic))
		c.cited[topic] = c.byTopic[topic].Articles()[0].ID
	}
	if _, err := ask(House{&c}, TopicCharter, func(*hooks) bool { c.dropRenumbered(); return true }); err != nil {
		return House{}, err
	}
	for _, own := range c.club {
		c.articles[own.ID] = own.Articles()[0]
	}
	return House{&c}, nil
}

// admit gives rule every post that it can fill. Only the first inherited
// members may be displaced.
func (c *composition) admit(rule Rule, inherited int) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = &Error{fmt.Sprintf("%T", rule), fmt.Sprint("cannot be used: ", p)}
		}
	}()
	if rule == nil {
		return errors.New("the rule is nil")
	}
	if err := checkTexts(rule); err != nil {
		return err
	}
	if err := checkParameters(rule); err != nil {
		return err
	}
	posts := c.postsOf(rule)
	if len(posts) == 0 {
		return faulty(rule, "implements no hook")
	}
	c.members = append(c.members, rule)
	for _, p := range posts {
		if holder := c.posts[p]; holder > inherited {
			return faulty(rule, "clashes with %q on %v", c.members[holder-1].Name(), p)
		}
		c.posts[p] = len(c.members)
	}
	return nil
}

func checkTexts(rule Rule) error {
	if rule.Name() == "" {
		return &Error{fmt.Sprintf("%T", rule), "has no name"}
	}
	if len(rule.Articles()) == 0 {
		return faulty(rule, "has no article")
	}
	for _, article := range rule.Articles() {
		if article.ID == "" || article.English == "" || article.French == "" {
			return faulty(rule, "needs a number, an English text and a French text for article %q", article.ID)
		}
	}
	return nil
}

// postsOf installs rule in the hooks that it implements, and returns every post that it can fill.
func (c *composition) postsOf(rule Rule) []post {
	var posts []post
	for topic := range topics {
		if topics[topic].install(&c.hooks, rule) {
			posts = append(posts, post(topic))
		}
	}
	judge, ok := rule.(IncidentRule)
	for p := post(topicCount); ok && p < postCount; p++ {
		// A rule that covers kinds which do not exist was not written for those that came later.
		if family, kind := p.incident(); judge.Covers(family, kind) && (p.required() || !judge.Covers(family, math.MaxUint8)) {
			posts = append(posts, p)
		}
	}
	return posts
}

// fillGaps gives each empty post its default, which is the rule of [TDA2024], and fails on one that has none.
func (c *composition) fillGaps() error {
	for p := range postCount {
		if c.posts[p] != 0 {
			continue
		}
		if p.required() {
			return fmt.Errorf("house %q has no rule for %v", c.name, p)
		}
		rule := tda2024.built.holder(p)
		if !slices.Contains(c.members, rule) {
			c.members = append(c.members, rule)
		}
		c.posts[p] = slices.Index(c.members, rule) + 1
		if p < post(topicCount) {
			topics[p].install(&c.hooks, rule)
		}
	}
	return nil
}

func (c *composition) holder(p post) Rule { return c.members[c.posts[p]-1] }

// noteSwaps keeps the latest swap of each rule that is still in force. The others left no trace.
func (c *composition) noteSwaps(added []Rule) {
	has := func(list []Rule, rule Rule) bool {
		return slices.ContainsFunc(list, func(other Rule) bool { return other.Name() == rule.Name() })
	}
	all := slices.Concat(c.swaps, added)
	c.swaps = nil
	for i, rule := range all {
		replaced := slices.ContainsFunc(all[i+1:], func(later Rule) bool { return reflect.DeepEqual(later, rule) })
		if has(c.members, rule) && !replaced {
			c.swaps = append(c.swaps, rule)
		}
	}
}

// dropReplaced forgets the members that fill no post, and orders the rest by
// their first post, so that equal houses list their rules alike.
func (c *composition) dropReplaced() {
	var kept []Rule
	renumbered := make([]int, len(c.members)+1)
	for p, holder := range c.posts {
		if renumbered[holder] == 0 {
			kept = append(kept, c.members[holder-1])
			renumbered[holder] = len(kept)
		}
		c.posts[p] = renumbered[holder]
	}
	c.members = kept
}
