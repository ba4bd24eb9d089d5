package view

import "errors"

// Command is one change to a campaign. Only the engine makes them.
type Command interface {
	Name() string // a few words, for the Undo button
}

// Refusal is an objection of the game's rules, which the GM may override.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Forcible reports whether err is a Refusal.
func Forcible(err error) bool { return errors.As(err, new(Refusal)) }

// Offer is something that the GM could do now. It has a Command, or leads to More offers or to a Form.
// If it has both of those, the Form is for what the menu lacks, and its first field takes a name.
type Offer struct {
	ID      OfferID // set where a screen needs to find it
	Label   string
	Hint    string // a few words beside the label, such as the odds
	Key     string // a capital letter, or the name of a key
	Tick    bool   // a setting that is on, or the choice now in force
	Why     error  // why it cannot be done; the GM can override a Refusal
	Command Command
	More    func() []Offer
	Form    *Form
	Slot    Slot // its place among the tray's buttons, which goes with its ID
	Drastic bool // it gives up or ends something, so it is never what Enter does unasked
}

// OfferID tells what an offer is for, whatever its label and its place in a list.
type OfferID string

// The offers that a screen may look for.
const (
	Hurt            OfferID = "hurt"
	HurtZone        OfferID = "hurt zone"
	GiveCondition   OfferID = "give condition"
	ChangeValue     OfferID = "change value"
	RemoveCombatant OfferID = "remove combatant"
	BlankScreen     OfferID = "blank screen"
	ShowPicture     OfferID = "show picture"
	TakeDown        OfferID = "take down"
	EndFight        OfferID = "end fight"
	DismissMember   OfferID = "dismiss member"
	StartEncounter  OfferID = "start encounter"
	MoreOffers      OfferID = "more"
	Modifier        OfferID = "modifier"
	LateModifier    OfferID = "late modifier" // it leads to the latest Mistake
)

// FindOffer returns the offer with an id. The empty id finds nothing.
func FindOffer(offers []Offer, id OfferID) (offer Offer, found bool) {
	for _, offer := range offers {
		if id != "" && offer.ID == id {
			return offer, true
		}
	}
	return Offer{}, false
}

// The fields of the form for a new encounter.
const (
	NameField   = "name"
	SystemField = "system"
)

// Form asks for what a command needs typed.
type Form struct {
	For    string // whom it is about, if anyone
	Fields []Field
	Submit func(values []string) (Command, error) // a value for each field
}

// Field is one question of a Form.
type Field struct {
	ID      string // what its answer is read by
	Label   string
	Value   string   // filled in to start with
	Example string   // shown while it is empty
	Choices []string // if any, the answer is one of them
	Long    bool     // may run to several lines
	Picture bool     // its answer is the name of a picture that the campaign has taken in
	Kept    bool     // it is a text to keep, so its form is submitted while it is typed, and again as it grows
}

// Menu offers a choice among offers, which are made only when it is opened.
func Menu(label, key string, more func() []Offer) Offer {
	return Offer{Label: label, Key: key, More: more}
}

// WithID returns the offer with an id.
func (o Offer) WithID(id OfferID) Offer {
	o.ID = id
	return o
}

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

// AsDrastic returns the offer marked as one that is never suggested.
func (o Offer) AsDrastic() Offer {
	o.Drastic = true
	return o
}

// Unless returns a menu or a form that is dimmed if there is a reason.
func (o Offer) Unless(why error) Offer {
	o.Why = why
	return o
}
