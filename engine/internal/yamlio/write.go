package yamlio

import (
	"bytes"
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// Write returns value as YAML. Equal values give the same bytes.
func (s *Schema) Write(value any) ([]byte, error) { return (&writer{schema: s}).write(value) }

func (w *writer) write(value any) ([]byte, error) {
	n := w.value(value, field{})
	if w.err != nil {
		return nil, w.err
	}
	return emit(n)
}

func emit(n *yaml.Node) ([]byte, error) {
	var out bytes.Buffer
	enc := yaml.NewEncoder(&out)
	enc.SetIndent(2)
	if err := enc.Encode(n); err != nil {
		return nil, err
	}
	err := enc.Close()
	return out.Bytes(), err
}

// textNode double-quotes whatever a reader might take for something else, or change.
func textNode(text string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: strings.ToValidUTF8(text, "\uFFFD")}
	odd := strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
	if odd || text != strings.TrimSpace(text) || meansMoreInOldYAML(text) {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}

// oldNumber is what YAML 1.1 may read as a number, a time of day or a date.
var oldNumber = regexp.MustCompile(`^([-+]?[\d.][\d_.:]*([eE][-+]?\d+)?$|[-+]?0[xob][\da-fA-F_]+$|\d{4}-\d\d?-\d)`)

// meansMoreInOldYAML reports whether a reader of YAML 1.1 would take a text for something else.
func meansMoreInOldYAML(text string) bool {
	switch strings.ToLower(text) {
	case "", "yes", "no", "on", "off", "y", "n", "<<", "=":
		return true
	}
	return strings.ContainsAny(text[:1], "+-.0123456789") && oldNumber.MatchString(text)
}

type writer struct {
	schema *Schema
	err    error
	memory *Memory // nil unless it is rewriting
}

func (w *writer) value(value any, f field) *yaml.Node { return w.node(reflect.ValueOf(value), f) }

// sortedKeys puts numbers in their order, and text in that of its bytes.
func sortedKeys(table reflect.Value) []reflect.Value {
	return slices.SortedFunc(table.Seq(), func(a, b reflect.Value) int {
		if a.CanInt() {
			return cmp.Compare(a.Int(), b.Int())
		}
		return cmp.Compare(a.String(), b.String())
	})
}

func (w *writer) node(v reflect.Value, f field) *yaml.Node {
	if v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	if !v.IsValid() {
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	}
	if m, ok := v.Interface().(encoding.TextMarshaler); ok {
		text, err := m.MarshalText()
		w.err = cmp.Or(w.err, err)
		return textNode(string(text))
	}
	n := &yaml.Node{Kind: yaml.MappingNode}
	if f.flow {
		n.Style = yaml.FlowStyle
	}
	switch v.Kind() {
	case reflect.Struct, reflect.Interface:
		w.fields(n, v)
		if v.Kind() == reflect.Struct && holdsOnlyShortField(n, v.Type()) {
			return n.Content[1]
		}
	case reflect.Slice:
		return w.list(v, f)
	case reflect.Map:
		for _, key := range sortedKeys(v) {
			n.Content = append(n.Content, w.node(key, field{}), w.node(v.MapIndex(key), field{flow: true}))
		}
	case reflect.String:
		return textNode(v.String())
	case reflect.Bool:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(v.Bool())}
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(v.Int())}
	}
	return n
}

func holdsOnlyShortField(n *yaml.Node, t reflect.Type) bool {
	return len(n.Content) == 2 &&
		slices.ContainsFunc(fieldsOf(t), func(f field) bool { return f.short && f.key == n.Content[0].Value })
}

func (w *writer) list(v reflect.Value, f field) *yaml.Node {
	n := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	if f.pairs {
		n.Kind, n.Style = yaml.MappingNode, 0
	}
	for i := range v.Len() {
		if w.memory != nil && !f.flow && !f.pairs && reflect.ValueOf(v.Index(i).Interface()).Kind() == reflect.Pointer {
			n.Style = 0
			n.Content = append(n.Content, w.recall(v.Index(i)))
			continue
		}
		item := w.node(v.Index(i), field{flow: f.flow || f.pairs})
		switch {
		case f.pairs:
			n.Content = append(n.Content, asPair(item, fieldsOf(v.Type().Elem()))...)
		case item.Kind != yaml.ScalarNode:
			n.Style = 0
			fallthrough
		default:
			n.Content = append(n.Content, item)
		}
	}
	return n
}

// asPair rewrites {name: Axe, level: 4} as "Axe: 4", and anything longer as "Axe: {...}".
func asPair(item *yaml.Node, fields []field) []*yaml.Node {
	if item.Kind == yaml.ScalarNode {
		return []*yaml.Node{item, {Kind: yaml.MappingNode}}
	}
	name := item.Content[1]
	item.Content = item.Content[2:]
	if len(item.Content) == 2 && item.Content[0].Value == fields[1].key {
		item = item.Content[1]
	}
	return []*yaml.Node{name, item}
}

func (w *writer) fields(n *yaml.Node, v reflect.Value) {
	if v.Kind() == reflect.Interface {
		variants := w.schema.variants[v.Type()]
		if variants == nil || variants.name(v.Interface()) == "" {
			w.err = fmt.Errorf("%T is not part of the file format", v.Interface())
			return
		}
		name := variants.name(v.Interface())
		n.Content = append(n.Content, textNode(variants.key), textNode(name))
		v = v.Elem().Elem()
	}
	for _, f := range fieldsOf(v.Type()) {
		value := v.Field(f.index)
		switch {
		case f.extra:
			n.Content = append(n.Content, keptKeys(value.String())...)
		case f.inline:
			w.fields(n, value)
		case !f.omitEmpty || !empty(value):
			n.Content = append(n.Content, textNode(f.key), w.node(value, f))
		}
	}
}

// keptKeys returns the keys and values that were kept as text, because the format does not know them.
func keptKeys(text string) (nodes []*yaml.Node) {
	if text == "" { // as nearly always, and a parser is slow to make
		return nil
	}
	docs, _ := Parse([]byte(text)) // emit wrote it
	for _, doc := range docs {
		nodes = append(nodes, doc.Content...)
	}
	return nodes
}

func empty(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Slice, reflect.Map:
		return v.Len() == 0
	case reflect.Struct:
		for i := range v.NumField() {
			if !empty(v.Field(i)) {
				return false
			}
		}
		return true
	default:
		return v.IsZero()
	}
}
