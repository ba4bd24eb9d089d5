package engine

import (
	"bytes"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"gmscreen/engine/game"
	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/pot"
)

// Check validates a campaign or a file of stat blocks. For stat blocks with no error it returns them as canonical YAML.
func Check(path string) (canonical []byte, problems []Problem) {
	docs, problems := readYAML(path)
	if len(problems) > 0 {
		return nil, problems
	}
	if isCampaign(docs) {
		_, problems = decodeCampaign(path, docs)
		return nil, problems
	}
	blocks, problems := decodeBlocks(path, docs)
	if failure(problems) != nil {
		return nil, problems
	}
	texts := make([][]byte, len(blocks))
	for i, block := range blocks {
		var err error
		if texts[i], err = schema().Write(block); err != nil {
			return nil, append(problems, Problem{File: path, Text: err.Error()})
		}
	}
	return bytes.Join(texts, []byte("---\n")), problems
}

func readYAML(path string) ([]*yaml.Node, []Problem) {
	text, problem := readFile(path)
	if problem != nil {
		return nil, []Problem{*problem}
	}
	return parseYAML(path, text)
}

func parseYAML(path string, text []byte) ([]*yaml.Node, []Problem) {
	docs, problem := yamlio.Parse(text)
	if problem != nil {
		return nil, problemsIn(path, blameCut(text, *problem))
	}
	return docs, nil
}

// decodeBlocks reads one stat block, a list of them, or several documents of either. A bad block does not hide the others.
func decodeBlocks(path string, docs []*yaml.Node) ([]*game.Character, []Problem) {
	r := &yamlio.Reader{Schema: schema()}
	var blocks []*game.Character
	for _, doc := range docs {
		entries := []*yaml.Node{doc}
		if doc.Kind == yaml.SequenceNode {
			entries = slices.DeleteFunc(slices.Clone(doc.Content), func(n *yaml.Node) bool { return n.Tag == "!!null" })
		}
		for _, entry := range entries {
			if block := decodeBlock(r, entry); block != nil {
				blocks = append(blocks, block)
			}
		}
	}
	if len(blocks) == 0 && len(r.Problems) == 0 {
		return nil, []Problem{{File: path, Line: 1, Text: "there is no stat block in this file: start one with name: and system:"}}
	}
	slices.SortStableFunc(r.Problems, func(a, b yamlio.Problem) int { return a.Line - b.Line })
	return blocks, problemsIn(path, r.Problems...)
}

func decodeBlock(r *yamlio.Reader, n *yaml.Node) *game.Character {
	c, before := &game.Character{}, len(r.Problems)
	if !r.Read(n, c) {
		return nil
	}
	c.Name, c.Side = game.Tidy(c.Name), game.Side(phrase.Fold(string(c.Side)))
	if err := game.CheckName("stat block", c.Name); err != nil {
		r.Failf(&c.Name, "%v", err)
	}
	c.Tags = game.Each(strings.FieldsFunc(strings.Join(c.Tags, ","), func(r rune) bool { return r == ',' }), game.Tidy)
	c.Tags = slices.DeleteFunc(c.Tags, func(tag string) bool { return tag == "" })
	game.CheckNames(r, "Focus", c.Focuses, func(f *game.Focus) *string { return &f.Name })
	if life := c.Focus(pot.Life); life != nil {
		r.Failf(&life.Name, "%s is not listed as a Focus, because every person has it: delete this one", pot.Life)
	}
	c.Stats.Check(r, c, defaultHouse(c.Stats.System()))
	if slices.ContainsFunc(r.Problems[before:], func(p yamlio.Problem) bool { return !p.Warning }) {
		return nil
	}
	return c
}
