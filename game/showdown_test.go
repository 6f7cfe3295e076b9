package game_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest"
)

// The results are worked out from the articles.
func TestTheEngineHonoursEachField(t *testing.T) {
	const (
		board  = "; blinds 5 10; stacks 100 100 100; button 3; "
		split  = "game " + twoOfFourSplit + board
		limp   = "deal; call; call; check; "
		checks = "check; check; check; "
		down   = checks + checks + checks + "show; show; show; "
		stud   = "; ante 1; limits 10 20; bring-in 3; stacks 100 100 100; "
	)
	for name, script := range map[string]string{
		"O2: one heart makes no flush": "game " + twoOfFour + board +
			"cards 1 Ah Ks Qs 3c; cards 2 9s 9d 3d 4c; cards 3 2s 3s 4s 5d; board 2h 7h 9h Jh Kc; " + limp + down + "expect stacks 90 120 90",
		"H3: with no low, the high takes all": split +
			"cards 1 As 2s 3s 4s; cards 2 Kd Kh Qd Qh; cards 3 5c 6c 7c 8c; board Kc Jd 9h 2d 3h; " + limp + down + "expect stacks 90 120 90",
		"H5: the odd chip goes high": "game " + twoOfFourSplit + "; ante 1" + board +
			"cards 1 As 2s Js 9s; cards 2 Kd Kh Qd Qh; cards 3 Tc Td 9c 9d; board Kc 8d 7h 3d 4h; " + limp + down + "expect stacks 105 106 89",
		"H6, H7: quartered, odd chip left of the button": split +
			"cards 1 As 2s Js 9s; cards 2 Kd Kh Qd Qh; cards 3 Ac 2c 9c 9d; board Kc 8d 7h 3d 4h; " + limp + down + "expect stacks 98 105 97",
		"H4: a low with no claim does not halve the side pot": "game " + twoOfFourSplit + " no-limit; blinds 5 10; stacks 10 100 100; button 3; " +
			"cards 1 As 2s Js 9s; cards 2 Kd Kh Qd Qh; cards 3 Tc Td 9c 9d; board Kc 8d 7h 3d 4h; deal; raise 30; call; call; " +
			"check; check; check; check; check; check; show; show; show; expect stacks 15 125 70",
		"H8: a tie both ways for 102": "game " + twoOfFourSplit + " no-limit; blinds 5 10; stacks 51 51; button 2; " +
			"cards 1 As 2s Ks Qs; cards 2 Ah 2h Kh Qh; board Kc 8d 7c 3d 4c; deal; all-in; call; expect stacks 52 50",
		"D2, D3, D6: the button's blind, and a flush over a full house": "game " + fromTheSix + "; ante 10; stacks 100 100 100; button 3; " +
			"cards 1 Ah Th; cards 2 9s 9d; cards 3 As Ks; board 6h 7h 9h 8s 6s; deal; expect turn 1; call; call; check; " + down +
			"expect stacks 140 80 80; deal; expect turn 2",
		"D2: the ace plays below the six": "game " + fromTheSix + "; ante 10; stacks 100 100 100; button 3; " +
			"cards 1 Kh Kd; cards 2 Qs Qd; cards 3 As Js; board 6h 7d 9h 8s Kc; " + limp + down + "expect stacks 80 80 140",
		"S2, S4: the lowest upcard brings in, and the highest board leads": "game " + highStud + stud +
			"cards 1 9s 9h 2d Kd; cards 2 8s 8h 2c 3c; cards 3 7s 7h Ac 4d; deal; expect turn 2; bring-in; call; call; expect turn 3",
		"S5: the ace's suit breaks a tie of boards": "game " + highStud + stud +
			"cards 1 9s 9h Ad Ks; cards 2 8s 8h 2c 3c; cards 3 7s 7h Ah Kd; deal; bring-in; call; call; expect turn 3",
		"S7: the ace is low in a five-high straight": "game " + highStud + "; ante 1; limits 10 20; bring-in 3; stacks 4 4 100; " +
			"cards 1 As 2s 5d 3h 4h Kc Qc; cards 2 Ac 2c 5h 3d 4d Kd Qd; cards 3 7s 7h 9c Ts Js 8d 8s; deal; bring-in; call; fold; expect stacks 4 5 99",
		"S7: and high in any other high hand": "game " + highStud + "; ante 1; limits 10 20; bring-in 3; stacks 4 4 100; " +
			"cards 1 As Kd 5d Qh Jh Tc 2c; cards 2 Ac Ks 5h Qd Jd Th 2d; cards 3 7s 7h 9c 3s 4s 8d 8s; deal; bring-in; call; fold; expect stacks 5 4 99",
	} {
		t.Run(name, func(t *testing.T) { require.NoError(t, floortest.RunScript(floortest.Setup{}.House, script)) })
	}
}
