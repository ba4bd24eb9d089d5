package markdown

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

var (
	// wikiLink gives the target and the label. In a table the bar between them is written \|.
	wikiLink = regexp.MustCompile(`\[\[([^\[\]|\r\n]*[^\[\]|\r\n\\])(?:\\?\|([^\[\]\r\n]*))?\]\]`)
	// inlineLink gives the target of [label](target), with or without angle brackets.
	inlineLink = regexp.MustCompile(`\]\((?:<([^<>\r\n]+)>|((?:[^\s()<>]|\([^\s()]*\))+))(?: +"[^"\n]*")?\)`)
	address    = regexp.MustCompile(`(?i)^([a-z][a-z0-9+.-]*:[/\\]|(mailto|data|file|tel|javascript):\S|//|\\\\|www\.)`)
)

// IsAddress reports whether a link points outside the notebook, at the web or the disk.
func IsAddress(to string) bool { return address.MatchString(to) }

// IsFile reports whether a name is that of a Markdown file.
func IsFile(name string) bool {
	return slices.Contains([]string{".md", ".markdown"}, strings.ToLower(path.Ext(name)))
}

// IsPicture reports whether a name is that of a picture's file.
func IsPicture(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp"}, strings.ToLower(path.Ext(name)))
}

// CanLink reports whether a name can stand between the brackets of a link.
func CanLink(name string) bool {
	return !strings.ContainsAny(name, "[]|#") && !strings.HasSuffix(name, `\`)
}

// destination reads the target of [label](target).
func destination(written string) string {
	if plain, err := url.PathUnescape(written); err == nil && !IsAddress(written) {
		return plain
	}
	return written
}

var inDestination = strings.NewReplacer("%", "%25", " ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E")

// link is where a target is written in a text.
type link struct {
	from, to int
	inline   bool
}

func (l link) target(written string) string {
	if l.inline {
		return destination(written[l.from:l.to])
	}
	return strings.TrimSpace(written[l.from:l.to])
}

// links finds all that looks like a link, also in code and in the front matter.
func links(written string) (found []link) {
	for _, at := range wikiLink.FindAllStringSubmatchIndex(written, -1) {
		found = append(found, link{from: at[2], to: at[3]})
	}
	for _, at := range inlineLink.FindAllStringSubmatchIndex(written, -1) {
		found = append(found, link{from: max(at[2], at[4]), to: max(at[3], at[5]), inline: true})
	}
	slices.SortFunc(found, func(a, b link) int { return cmp.Compare(a.from, b.from) })
	return found
}

// Targets lists what a text may link to.
func Targets(written string) []string {
	var targets []string
	for _, l := range links(written) {
		targets = append(targets, l.target(written))
	}
	return targets
}

// Relink gives each link the target that rename returns for it. Labels, and what only stands in code, are left alone.
func Relink(written string, rename func(target string) string) string {
	var out strings.Builder
	var code []bool
	done := 0
	for _, l := range links(written) {
		old := l.target(written)
		renamed := rename(old)
		if renamed == old || l.from < done {
			continue
		}
		if code == nil {
			code = codeIn(written)
		}
		if code[l.from] || !l.inline && isEscaped(written, l) {
			continue
		}
		if l.inline {
			renamed = inDestination.Replace(renamed)
		}
		out.WriteString(written[done:l.from] + renamed)
		done = l.to
	}
	if done == 0 {
		return written
	}
	return out.String() + written[done:]
}

func isEscaped(written string, l link) bool { return strings.HasSuffix(written[:l.from], `\[[`) }

// codeIn says of each byte of a text whether it is code.
func codeIn(written string) []bool {
	code := make([]bool, len(written))
	mark := func(from, to int) {
		for i := from; i < to; i++ {
			code[i] = true
		}
	}
	root, _ := tree(written)
	if root == nil {
		return code
	}
	_ = ast.Walk(root, func(n ast.Node, _ bool) (ast.WalkStatus, error) { // it returns no error
		switch n := n.(type) {
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			for i := range n.Lines().Len() {
				mark(n.Lines().At(i).Start, n.Lines().At(i).Stop)
			}
		case *ast.Text:
			if n.Parent().Kind() == ast.KindCodeSpan {
				mark(n.Segment.Start, n.Segment.Stop)
			}
		}
		return ast.WalkContinue, nil
	})
	return code
}
