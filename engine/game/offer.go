package game

import "gmscreen/engine/internal/phrase"

// Offer is something that the GM could do now. It has a Command, or leads to More offers or to a Form.
type Offer struct {
	Label   string
	Hint    string // a few words beside the label, such as the odds
	Key     string // a capital letter, or the name of a key
	Tick    bool   // a setting that is on, or the choice now in force
	Why     error  // why it cannot be done; the GM can override a Refusal
	Command Command
	More    func() []Offer
	Form    *Form
}

// Form asks for what a command needs typed.
type Form struct {
	Fields []Field
	Submit func(values []string) (Command, error) // a value for each field
}

// Field is one question of a Form.
type Field struct {
	Label   string
	Value   string   // filled in to start with
	Example string   // shown while it is empty
	Choices []string // if any, the answer is one of them
	Long    bool     // may run to several lines
}

// Offer offers a command, with the reason if it cannot be done.
func (v *Viewer) Offer(label, key string, cmd Command) Offer {
	return Offer{Label: label, Key: key, Command: cmd, Why: cmd.Check(v.State)}
}

// Menu offers a choice among offers, which are made only when it is opened.
func Menu(label, key string, more func() []Offer) Offer {
	return Offer{Label: label, Key: key, More: more}
}

// Ask offers a form. Its answers are read like the slots of a typed line, by their labels.
func (v *Viewer) Ask(label, key string, fields []Field, read func(a *Args) Command) Offer {
	return Offer{Label: label, Key: key, Form: &Form{fields, func(values []string) (Command, error) {
		a := &Args{State: v.State, slots: phrase.Slots{}}
		for i, field := range fields {
			a.slots[field.Label] = values[i]
		}
		cmd := read(a)
		return cmd, a.err
	}}}
}

// AskText offers a form of one text field.
func (v *Viewer) AskText(label string, field Field, build func(text string) Command) Offer {
	return v.Ask(label, "", []Field{field}, func(a *Args) Command { return build(a.Text(field.Label)) })
}

// Matching lists the indices of the labels that fit what has been typed of one.
func Matching(query string, labels []string) []int { return phrase.Containing(query, labels) }

// Hinted returns the offer with a hint.
func (o Offer) Hinted(hint string) Offer {
	o.Hint = hint
	return o
}

// Ticked returns the offer marked as on or off.
func (o Offer) Ticked(on bool) Offer {
	o.Tick = on
	return o
}

// Unless returns a menu or a form that is dimmed if there is a reason.
func (o Offer) Unless(why error) Offer {
	o.Why = why
	return o
}
