package money_test

import (
	"fmt"

	"github.com/baccarat/baccarat/money"
)

func ExampleParse() {
	fmt.Println(money.Parse("$1,000"))
	_, err := money.Parse("12,50")
	fmt.Println(err)
	// Output:
	// 1000.00 <nil>
	// "12,50" is ambiguous; put a point before the cents and commas between the thousands, as in 1,250.50
}

func ExampleRate_Of() {
	fmt.Println((5 * money.Percent).Of(money.Units(33), 25*money.Cent))
	// Output: 1.75
}
