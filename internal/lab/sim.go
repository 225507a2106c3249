package lab

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/markov"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/internal/typed"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
)

// Dealing is what sim and count share.
type Dealing struct {
	Shoe
	Cut  *int  `json:"cut,omitempty" doc:"The cards behind the cut card. Without it, as the rules say."`
	Seed Typed `json:"seed,omitempty" doc:"A whole number that makes the run repeatable. Without it, a random one."`
}

func (l Lab) run(d Dealing) (run sim.Run, err error) {
	run = sim.Run{Seed: rand.Uint64(), Workers: 1}
	run.Rules, err = l.loadShoe(d.Shoe, d.Cut)
	err = cmp.Or(err, read("seed", d.Seed, parseSeed, &run.Seed))
	return run, err
}

func parseSeed(typed string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
	if err != nil {
		return 0, say.Fail("lab.seed", "typed", typed)
	}
	return seed, nil
}

// SimRequest has the flags of baccarat sim, for one system.
type SimRequest struct {
	Dealing
	Wager string `json:"wager,omitempty" doc:"banker if left out. A system may also follow or oppose the last winner."`
	Shoes *int64 `json:"shoes,omitempty" doc:"Stake one unit on every coup of so many shoes, with no system."`

	System     string `json:"system,omitempty" doc:"A built-in system, flat if left out, or what to call the system_file."`
	SystemFile string `json:"system_file,omitempty" doc:"The text of a system file, in TOML."`
	Unit       Typed  `json:"unit,omitempty" doc:"The table's minimum if left out."`
	Bankroll   Typed  `json:"bankroll,omitempty" doc:"100 units if left out."`
	MaxBet     Typed  `json:"max_bet,omitempty" doc:"The table's maximum if left out."`
	Target     Typed  `json:"target,omitempty" doc:"End a session once its chips come to this much."`
	StopLoss   Typed  `json:"stop_loss,omitempty" doc:"End a session once it has lost this much."`
	Coups      *int64 `json:"coups,omitempty" doc:"The most coups in a session: 200 if left out, or all of a replay."`

	Sessions *int64 `json:"sessions,omitempty" doc:"10,000 if left out."`
	Exact    bool   `json:"exact,omitempty" doc:"Compute the chances in place of sampling them."`
	Bands    bool   `json:"bands,omitempty" doc:"Add the percentiles of the chips in the course of a session, as --svg does."`
	Replay   string `json:"replay,omitempty" doc:"Play once over these results, as in BBPT. A record may stand in their place."`
	Results
}

// Sim gives a [sim.ShoesReport], a [sim.SessionsReport], a [sim.ExactReport] or a [sim.ReplayReport].
func (l Lab) Sim(ctx context.Context, r SimRequest, progress Progress) (any, error) {
	run, err := l.run(r.Dealing)
	if err != nil {
		return nil, err
	}
	r.Wager = cmp.Or(r.Wager, string(coup.Banker))
	replays, ofSystem := r.Replay != "" || r.given(), r.ofSystem()
	if r.Shoes != nil || !replays && r.Wager != sim.Follow && r.Wager != sim.Oppose && without("", ofSystem...) == nil {
		shoes, err := counted("shoes", r.Shoes, 1_000_000, maxShoes)
		if err = cmp.Or(err, without("shoes", append(ofSystem, setting{"replay", replays})...), affordable(run.Rules, r.Wager)); err != nil {
			return nil, err
		}
		run.Progress = progress.of(shoes)
		return run.Shoes(ctx, r.Wager, shoes)
	}
	plan, err := r.plan()
	if err == nil {
		err = affordable(run.Rules, append(plan.Systems[0].Wagers(), r.Wager)...)
	}
	switch {
	case err != nil:
		return nil, err
	case replays:
		return r.replay(ctx, run, plan)
	case r.Exact:
		run.Progress = progress.of(int64(plan.Coups))
		return only(run.Exact(markov.WithLimits(ctx, exactLimits), plan))
	}
	most := min(maxSessions, maxDealtCoups/int64(plan.Coups))
	sessions, err := counted("sessions", r.Sessions, 10_000, most)
	if err != nil {
		return nil, err
	}
	run.Progress = progress.of(sessions)
	return only(run.Sessions(ctx, plan, sessions))
}

func only[Report any](reports []Report, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return reports[0], nil
}

// ofSystem lists the settings that ask for sessions and not for plain shoes.
func (r SimRequest) ofSystem() []setting {
	return []setting{
		{"system", r.System != ""}, {"system_file", r.SystemFile != ""}, {"unit", r.Unit != ""}, {"bankroll", r.Bankroll != ""},
		{"max_bet", r.MaxBet != ""}, {"target", r.Target != ""}, {"stop_loss", r.StopLoss != ""}, {"coups", r.Coups != nil},
		{"sessions", r.Sessions != nil}, {"exact", r.Exact}, {"bands", r.Bands},
	}
}

func (r SimRequest) plan() (sim.Plan, error) {
	system, err := r.system()
	coups, coupsErr := counted("coups", r.Coups, 200, maxSessionCoups)
	plan := sim.Plan{Systems: []sim.System{system}, Wager: r.Wager, Coups: int(coups), Bands: r.Bands}
	err = cmp.Or(err, coupsErr,
		read("unit", r.Unit, aboveZero, &plan.Unit),
		read("bankroll", r.Bankroll, aboveZero, &plan.Bankroll),
		read("max_bet", r.MaxBet, aboveZero, &plan.MaxBet),
		read("target", r.Target, aboveZero, &plan.Target),
		read("stop_loss", r.StopLoss, aboveZero, &plan.StopLoss),
	)
	return plan, err
}

// aboveZero refuses the zero that a plan would take for its default.
func aboveZero(typed string) (money.Amount, error) {
	amount, err := money.Parse(typed)
	if err == nil && amount == 0 {
		err = say.Fail("lab.zero")
	}
	return amount, err
}

func (r SimRequest) system() (sim.System, error) {
	if r.SystemFile != "" {
		system, err := sim.ReadSystem("system_file", strings.NewReader(r.SystemFile))
		system.Name = cmp.Or(text.Clip(r.System, text.MaxQuoted), system.Name)
		return system, err
	}
	system, ok := typed.System(cmp.Or(r.System, sim.Systems()[0]))
	if !ok {
		return system, say.Fail("lab.no-system", "name", r.System, "systems", sim.Systems()).At("system")
	}
	return system, nil
}

func (r SimRequest) replay(ctx context.Context, run sim.Run, plan sim.Plan) (any, error) {
	if plan.Bands, plan.Trace = false, true; r.Coups == nil {
		plan.Coups = sim.MaxCoups
	}
	replay, err := sim.NewReplay(run.Rules, plan)
	if err = cmp.Or(without("replay", setting{"sessions", r.Sessions != nil}, setting{"exact", r.Exact}), err); err != nil {
		return nil, err
	}
	if err := r.each(ctx, "replay", r.Replay, func(e record.Entry) error { return report.Play(replay, e) }); err != nil {
		return nil, err
	}
	return replay.Reports()[0], nil
}
