package road_test

import (
	"fmt"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/road"
)

func ExampleBoard_Ask() {
	board := road.New()
	for _, winner := range []coup.Winner{coup.Banker, coup.Player, coup.Tie, coup.Banker} {
		board.Add(road.Result{Winner: winner})
	}
	fmt.Printf("%+v\n", board.Ask(coup.Banker))
	fmt.Printf("%+v\n", board.Ask(coup.Player))
	// Output:
	// {BigEyeBoy:blue SmallRoad:blue CockroachPig:}
	// {BigEyeBoy:red SmallRoad:red CockroachPig:}
}
