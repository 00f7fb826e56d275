package console

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/compute"
)

const (
	// A change is over when a group has then been quiet for at least this long, and for longer than all that followed.
	quiet = 5 * time.Minute
	// shortestChart keeps a change that took no time from filling the width, in a group that is old enough.
	shortestChart = time.Minute
)

// chart is a group's members by version over time. Its coordinates are percentages, from the top left.
type chart struct {
	Bands          []band
	Target         string
	XTicks, YTicks []point
	Ranges         []tab
	Description    string

	moments []*compute.Moment
	// These are in Unix milliseconds. The last moment is drawn as lasting until known.
	from, to, known, now int64
	top                  int
}

// band is the ready members of a version, or the others.
type band struct {
	Version *version
	Ready   bool
	Path    string
	Label   *point
}

type point struct {
	X, Y float64
	Text string
}

func (c *chart) shows(v *version) bool {
	return slices.ContainsFunc(c.Bands, func(b band) bool { return b.Version == v })
}

func (v *visit) chart(roster *compute.Roster, all versions) *chart {
	c := &chart{moments: roster.Timeline, Ranges: []tab{v.choice("Latest change", "range", ""), v.choice("All time", "range", "all")}}
	if len(c.moments) == 0 {
		return c
	}
	end, whole := c.moments[len(c.moments)-1].UnixMilli, v.query.Get("range") == "all"
	if c.now = max(end, v.clock.Now.UnixMilli()); whole || !roster.Manager.Status.IsStable.Value {
		end = c.now
	}
	c.frame(end, whole)
	if c.known = c.to; !roster.Manager.Status.IsStable.Value {
		c.known = end + (c.to-c.from)/100 // enough to show a change that has only just come
	}
	c.stack(all)
	c.Target = "M" + strings.Join(c.outline(func(i int) int { return c.moments[i].Target }), " ")
	c.rule()
	c.Description = fmt.Sprintf("Members by version, from %s to %s", clockTime(time.UnixMilli(c.from)), clockTime(time.UnixMilli(end)))
	return c
}

// frame chooses the times and the counts that are in view, with a margin on each side to show how things stood.
func (c *chart) frame(end int64, whole bool) {
	first := 0
	for i := 1; i < len(c.moments) && !whole; i++ {
		if at := c.moments[i].UnixMilli; at-c.moments[i-1].UnixMilli > max(quiet.Milliseconds(), c.moments[len(c.moments)-1].UnixMilli-at) {
			first = i
		}
	}
	c.from = c.moments[first].UnixMilli
	if c.to = min(c.now, max(end, c.from+shortestChart.Milliseconds())); first > 0 {
		c.from = min(c.from, c.to-shortestChart.Milliseconds())
		c.from, c.moments = c.from-(c.to-c.from)/10, c.moments[first-1:]
	}
	c.to += max((c.to-c.from)/20, 100) // the last moment may not have lasted yet
	for _, moment := range c.moments {
		members := 0
		for _, share := range moment.Shares {
			members += share.Ready + share.Unready
		}
		c.top = max(c.top, members, moment.Target)
	}
	step := countStep(c.top)
	c.top = (c.top/step + 1) * step
}

func (c *chart) x(unixMilli int64) float64 {
	return rounded(max(0, 100*float64(unixMilli-c.from)/float64(c.to-c.from)))
}

func (c *chart) y(count float64) float64 { return rounded(100 - 100*count/float64(c.top)) }

func rounded(coordinate float64) float64 { return math.Round(coordinate*100) / 100 }

// outline returns the corners of a line that holds each moment's count until the next.
func (c *chart) outline(count func(moment int) int) (corners []string) {
	for i, moment := range c.moments {
		until := c.known
		if i+1 < len(c.moments) {
			until = c.moments[i+1].UnixMilli
		}
		y := c.y(float64(count(i)))
		corners = append(corners, fmt.Sprint(c.x(moment.UnixMilli), ",", y), fmt.Sprint(c.x(until), ",", y))
	}
	return corners
}

// stack lays the ready members of each version on one another, and the rest on those. So the solid part is what serves.
func (c *chart) stack(all versions) {
	floor := make([]int, len(c.moments))
	for _, ready := range []bool{true, false} {
		for _, version := range all {
			ceiling := slices.Clone(floor)
			for i, moment := range c.moments {
				for _, share := range moment.Shares {
					switch {
					case all.of(share.Template, share.Name) != version:
					case ready:
						ceiling[i] += share.Ready
					default:
						ceiling[i] += share.Unready
					}
				}
			}
			if !slices.Equal(floor, ceiling) {
				c.Bands = append(c.Bands, band{version, ready, c.area(floor, ceiling), c.label(floor, ceiling)})
			}
			floor = ceiling
		}
	}
}

func (c *chart) area(floor, ceiling []int) string {
	back := c.outline(func(i int) int { return floor[i] })
	slices.Reverse(back)
	return "M" + strings.Join(append(c.outline(func(i int) int { return ceiling[i] }), back...), " ") + "Z"
}

// label returns the place where a band has the most room for its letter, or nil if it has none.
func (c *chart) label(floor, ceiling []int) (best *point) {
	const leastWidth, leastHeight = 3, 9
	mostRoom := 0.0
	for start, moment := range c.moments {
		low, high := floor[start], ceiling[start]
		for end := start; end < len(c.moments); end++ {
			low, high = max(low, floor[end]), min(high, ceiling[end])
			left, right := c.x(moment.UnixMilli), c.x(c.known)
			if end+1 < len(c.moments) {
				right = c.x(c.moments[end+1].UnixMilli)
			}
			width, height := right-left, c.y(float64(low))-c.y(float64(high))
			if width >= leastWidth && height >= leastHeight && width*height > mostRoom {
				mostRoom, best = width*height, &point{X: rounded((left + right) / 2), Y: c.y(float64(low+high) / 2)}
			}
		}
	}
	return best
}

// rule marks the axes at round numbers and times.
func (c *chart) rule() {
	for count, step := 0, countStep(c.top-1); count <= c.top; count += step {
		c.YTicks = append(c.YTicks, point{Y: c.y(float64(count)), Text: number(count)})
	}
	step, layout := timeStep(time.Duration(c.to-c.from) * time.Millisecond)
	for at := time.UnixMilli(c.from).UTC().Truncate(step); at.UnixMilli() <= min(c.to, c.now); at = at.Add(step) {
		if x := c.x(at.UnixMilli()); x > 3 && x < 97 { // or it would hang over the edge
			c.XTicks = append(c.XTicks, point{X: x, Text: at.Format(layout)})
		}
	}
}

const mostTicks = 5

func countStep(top int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if top/step < mostTicks {
				return step
			}
		}
	}
}

func timeStep(length time.Duration) (step time.Duration, layout string) {
	const day = 24 * time.Hour
	for _, seconds := range []time.Duration{1, 2, 5, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600, 43200} {
		switch step = seconds * time.Second; {
		case length/step > mostTicks:
		case step < time.Minute:
			return step, time.TimeOnly
		default:
			return step, "15:04"
		}
	}
	return time.Duration(countStep(int(length/day))) * day, time.DateOnly
}
