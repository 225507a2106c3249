package solve

import "math/big"

// Fractions are never changed once made, so they can be shared.
var zero, one = whole(0), whole(1)

func whole(n int64) *big.Rat { return new(big.Rat).SetInt64(n) }

func add(a, b *big.Rat) *big.Rat { return new(big.Rat).Add(a, b) }

func sub(a, b *big.Rat) *big.Rat { return new(big.Rat).Sub(a, b) }

func mul(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }

func quo(a, b *big.Rat) *big.Rat { return new(big.Rat).Quo(a, b) }

func neg(a *big.Rat) *big.Rat { return new(big.Rat).Neg(a) }

// certainly turns a yes or no into a chance.
func certainly(yes bool) *big.Rat {
	if yes {
		return one
	}
	return zero
}

// dot sums the products of like terms.
func dot(a, b []*big.Rat) *big.Rat {
	sum := zero
	for i := range a {
		if a[i].Sign() != 0 && b[i].Sign() != 0 {
			sum = add(sum, mul(a[i], b[i]))
		}
	}
	return sum
}
