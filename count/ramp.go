package count

import "github.com/baccarat/baccarat/say"

// Ramp stakes more as the count rises. Its steps are in rising order, and below the first nothing is staked.
type Ramp []Step

// Step stakes so many units from one count up to the next step's. Both are taken as a tag is.
type Step struct {
	From  float64 `json:"from"`
	Units float64 `json:"units"`
}

const maxSteps = 100

type ramp []step

type step struct {
	from  points
	units float64
}

func (r Ramp) inPoints(field string) (ramp, error) {
	if len(r) < 1 || len(r) > maxSteps {
		return nil, say.Fail("count.ramp-steps", "steps", len(r), "max", maxSteps).At(field)
	}
	var exact ramp
	for i, s := range r {
		from, err := pointsOf(field, s.From)
		units, unitsErr := pointsOf(field, s.Units)
		switch {
		case err != nil:
			return nil, err
		case unitsErr != nil || units < 0:
			return nil, say.Fail("count.ramp-units", "step", i+1, "max", maxPoints-1).At(field)
		case i > 0 && from <= exact[i-1].from:
			return nil, say.Fail("count.ramp-order", "step", i+1, "from", s.From).At(field)
		}
		exact = append(exact, step{from, units.float()})
	}
	return exact, nil
}

func (r ramp) public() *Ramp {
	var steps Ramp
	for _, s := range r {
		steps = append(steps, Step{s.from.float(), s.units})
	}
	return &steps
}

// unitsAt is what is staked at a count.
func (r ramp) unitsAt(now trueCount) (units float64) {
	for i := 0; i < len(r) && now.meets(r[i].from); i++ {
		units = r[i].units
	}
	return units
}
