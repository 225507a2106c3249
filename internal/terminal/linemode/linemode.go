// Package linemode plays a table a line at a time, for scripts and screen readers.
package linemode

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/advice"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/internal/speech"
	"github.com/baccarat/baccarat/internal/terminal/local"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// The words that line mode adds to the table's verbs.
const (
	look  game.Verb = "look"
	help  game.Verb = "help"
	hint  game.Verb = "hint"
	quit  game.Verb = "quit"
	odds  game.Verb = "odds"
	roads game.Verb = "roads"
	// scoreboards is what the rest of the table calls the roads.
	scoreboards game.Verb = "scoreboards"
)

type player struct {
	table *local.Table
	// source fails for a game with choices.
	source func() (*outlook.Source, error)
	*printer
}

// Play reads commands until the input ends, and then has everyone leave.
// opening is what happened as the table opened.
func Play(table *local.Table, opening []game.Event, in io.Reader, out io.Writer, asJSON bool, speaker speech.Speaker) error {
	p := player{table: table, printer: &printer{Speaker: speaker, out: bufio.NewWriter(out), asJSON: asJSON}}
	p.source = sync.OnceValues(func() (*outlook.Source, error) { return outlook.New(table.Rules) })
	p.events(opening)
	playErr := p.playAll(&lineReader{in: bufio.NewReader(text.NewReader(in))})
	events, summary, closeErr := table.Close()
	p.events(events)
	if closeErr == nil {
		p.summary(summary)
	}
	return errors.Join(playErr, closeErr, p.out.Flush())
}

func (p player) playAll(lines *lineReader) error {
	for number := 1; ; number++ {
		if err := p.letBotsPlay(); err != nil || p.table.Over() || p.table.People == 0 {
			return err
		}
		p.cue()
		if p.out.Flush() != nil {
			return nil // Play reports it
		}
		line, err := lines.next()
		if err == nil {
			err = p.playLine(number, line)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (p player) letBotsPlay() error {
	for {
		events, err := p.table.Step()
		if p.events(events); err != nil || len(events) == 0 {
			return err
		}
	}
}

// playLine returns io.EOF for quit, and no error for a refused line.
func (p player) playLine(number int, line string) error {
	seat, command, err := parse(line, p.Speaker)
	switch {
	case len(line) > maxLine && !strings.Contains(line, "#"):
		p.refused(number, say.New("line.too-long", "max", maxLine))
	case err != nil:
		p.refused(number, say.Of(err))
	case command.Verb == "":
	case command.Verb == quit:
		return io.EOF
	case !p.table.IsPerson(seat):
		p.refused(number, say.New("line.not-a-person", "seat", seat, "people", p.table.People))
	case command.Verb == game.Sit:
		p.refused(number, say.New("line.already-seated"))
	case command.Verb == look || command.Verb == help:
		p.look(p.table.View(seat), command.Verb == help)
	case command.Verb == hint:
		p.hint(number, seat)
	case command.Verb == odds:
		p.nextOdds(number)
	case command.Verb == roads || command.Verb == scoreboards:
		p.roads(p.table.View(0).Scoreboards)
	default:
		return p.apply(number, seat, command)
	}
	return nil
}

func (p player) apply(number, seat int, command game.Command) error {
	command.Wager = WagerName(p.table.Rules, command.Wager)
	events, err := p.table.Apply(seat, command)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		p.refused(number, refusal.Say)
		return nil
	}
	p.events(events)
	return err
}

func (p player) hint(number, seat int) {
	best, ok := advice.Best(p.table.Rules, p.table.View(seat))
	if !ok {
		p.refused(number, say.New("line.no-hint", "seat", seat))
		return
	}
	p.tell(game.Event{Kind: "hint", Seat: seat, Say: best.Say})
}

func (p player) nextOdds(number int) {
	source, err := p.source()
	if err != nil {
		p.refused(number, say.New("line.odds-depend"))
		return
	}
	next, err := source.Next(p.table.View(0).Shoe.Seen)
	if err != nil {
		p.refused(number, say.New("line.no-odds", "why", err))
		return
	}
	p.odds(next)
}

// cue says what the table waits for, and shows a person who must choose their cards.
func (p player) cue() {
	view := p.table.View(0)
	if view.Phase == game.Playing && p.table.IsPerson(view.Waiting[0]) {
		view = p.table.View(view.Waiting[0])
	}
	if view.Shoe.Finished {
		view.PromptSay = say.New("prompt.stack-finished")
	}
	p.prompt(view)
}
