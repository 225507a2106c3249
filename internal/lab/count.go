package lab

import (
	"cmp"
	"context"

	"github.com/baccarat/baccarat/count"
	"github.com/baccarat/baccarat/internal/typed"
	"github.com/baccarat/baccarat/say"
)

// CountRequest has the wager and the flags of baccarat count.
type CountRequest struct {
	Dealing
	Wager   string `json:"wager"`
	Shoes   *int64 `json:"shoes,omitempty" doc:"100,000 if left out."`
	Tags    Typed  `json:"tags,omitempty" doc:"Ten tags, from the ace to the ten-value cards, as a list or as in 0,0,0,-1,-1,-1,-1,2,2,0. Without them, they are derived."`
	Level   int    `json:"level,omitempty" doc:"Derive no tag larger than this."`
	Trigger Typed  `json:"trigger,omitempty" doc:"The count from which to bet. Without it, the best."`
	Ramp    Typed  `json:"ramp,omitempty" doc:"Steps in place of a trigger, as in 4:1,6:2,8:4."`
	Running bool   `json:"running,omitempty" doc:"Go by the running count itself."`
	Perfect bool   `json:"perfect,omitempty" doc:"Bet whenever the exact odds favour it."`
	Risk    Typed  `json:"risk,omitempty" doc:"The chance of ruin for which a bankroll is given; 5% if left out."`
	Study   *int64 `json:"study,omitempty" doc:"The shoes that give the edge at each count: 1,000 if left out, or 0 for none."`
}

// Count measures what counting cards wins on a wager.
func (l Lab) Count(ctx context.Context, r CountRequest, progress Progress) (count.Report, error) {
	run, err := l.run(r.Dealing)
	if err != nil {
		return count.Report{}, err
	}
	plan, shoes, err := r.plan()
	if err = cmp.Or(err, affordable(run.Rules, r.Wager)); err != nil {
		return count.Report{}, err
	}
	run.Progress = progress.of(shoes)
	return count.Measure(ctx, run, plan, shoes)
}

func (r CountRequest) plan() (plan count.Plan, shoes int64, err error) {
	const usualShoes, usualStudy = 100_000, 1000
	plan = count.Plan{Wager: r.Wager, Perfect: r.Perfect, Level: r.Level, Running: r.Running}
	most, level := int64(maxShoes), setting{"level", r.Level != 0}
	if r.Perfect {
		most, err = maxPerfectShoes, without("perfect", level, setting{"tags", r.Tags != ""}, setting{"trigger", r.Trigger != ""},
			setting{"ramp", r.Ramp != ""}, setting{"running", r.Running}, setting{"study", r.Study != nil})
	} else if r.Tags != "" {
		err = without("tags", level)
	}
	shoes, shoesErr := counted("shoes", r.Shoes, usualShoes, most)
	if plan.Study = *cmp.Or(r.Study, new(min(usualStudy, shoes))); plan.Study < 0 || plan.Study > maxStudiedShoes {
		err = say.Fail("count.study", "value", plan.Study, "max", maxStudiedShoes).At("study")
	}
	err = cmp.Or(err, shoesErr,
		read("tags", r.Tags, optional(typed.Tags), &plan.Tags),
		read("trigger", r.Trigger, optional(typed.Points), &plan.Trigger),
		read("ramp", r.Ramp, typed.Ramp, &plan.Ramp),
		read("risk", r.Risk, typed.Risk, &plan.Risk),
	)
	return plan, shoes, err
}
