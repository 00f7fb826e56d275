package sim

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/gcesim/gcesim/store"
)

// A long run of steps is split over transactions. Each split has resources encoded and decoded once more, so a
// transaction goes on beyond its turn until another caller is waiting.
const stepsPerTurn, stepsPerTransaction = 256, 16384

// Steps are filed by the time at which they are due. A parked step is not.
const (
	workIndex        = "work"
	projectWorkIndex = "project-work"
	timerIndex       = "timers"
	// heldIndex files a parked step under the fault that holds it.
	heldIndex = "held"
	// hurriedIndex files the work of a hurried transaction, which leaves none of it behind.
	hurriedIndex = "hurried"
)

// StepID names a step within its project. Scheduling a step replaces any other with the same id.
type StepID struct {
	Project string `json:"project"`
	Name    string `json:"name"`
}

func (id StepID) key() string { return id.Project + "/steps/" + id.Name }

// step is a stored call of an action.
type step struct {
	StepID
	Action string    `json:"action"`
	Due    time.Time `json:"due"`
	Since  time.Time `json:"since"` // when it was scheduled, which in Instant timing is when work happens
	Timer  bool      `json:"timer,omitempty"`
	Args   any       `json:"args"` // the action's own type, or *json.RawMessage once read from the store
}

func (s *step) Encode() (body, extra []byte) { return mustMarshal(s), nil }

func (*step) Final() {}

// Actions is what steps can do, by name.
type Actions map[string]func(*Tx, *step) error

// Action is something that a step can do, with arguments of type A. They are stored as JSON.
type Action[A any] struct {
	name string
}

// Define registers an action. Its name is stored with pending steps, so it is part of the file format.
// The step is gone when run is called. If run fails, its changes are undone and the error is logged.
func Define[A any](actions Actions, name string, run func(tx *Tx, id StepID, args A) error) Action[A] {
	actions[name] = func(tx *Tx, s *step) error { return run(tx, s.StepID, argsOf[A](s)) }
	return Action[A]{name}
}

func argsOf[A any](s *step) A {
	raw, stored := s.Args.(*json.RawMessage)
	if !stored {
		args, _ := s.Args.(A)
		return args
	}
	var args A
	if err := json.Unmarshal(*raw, &args); err != nil {
		panic(fmt.Errorf("step %s: %w", s.key(), err))
	}
	return args
}

// After schedules work that takes the given time on Google Cloud.
func (a Action[A]) After(tx *Tx, id StepID, takes time.Duration, args A) {
	tx.work(&step{StepID: id, Action: a.name, Args: args}, takes)
}

func (tx *Tx) work(s *step, takes time.Duration) {
	s.Due, s.Since = tx.origin.Add(time.Duration(float64(takes)/tx.engine.Speed)), tx.now
	inProject := s.Project + "/" + tx.place(s.Due)
	place := inProject[len(s.Project)+1:]
	if tx.hurried {
		tx.Put(s.key(), s, store.Term{Index: hurriedIndex, Value: place})
		return
	}
	tx.Put(s.key(), s, store.Term{Index: workIndex, Value: place}, store.Term{Index: projectWorkIndex, Value: inProject})
}

// Hurried returns the same transaction, in which new work takes no time whatever the timing mode, and waits for
// [Tx.Finish]. Work that was pending before is not disturbed.
func (tx *Tx) Hurried() *Tx {
	hurried := *tx
	hurried.hurried = true
	return &hurried
}

// Finish runs the work of a hurried transaction, and all that follows from it.
func (tx *Tx) Finish() {
	for s := tx.first(hurriedIndex, ""); s != nil; s = tx.first(hurriedIndex, "") {
		tx.run(s)
	}
}

// At sets a timer, which follows the clock in every timing mode.
func (a Action[A]) At(tx *Tx, id StepID, due time.Time, args A) {
	if due.Before(tx.now) {
		due = tx.now
	}
	if due.After(endOfTime) {
		tx.Cancel(id)
		return
	}
	tx.Put(id.key(), &step{StepID: id, Action: a.name, Due: due, Timer: true, Args: args},
		store.Term{Index: timerIndex, Value: tx.place(due)})
}

// Park stores a step that does not run until it is scheduled.
func (a Action[A]) Park(tx *Tx, id StepID, args A) {
	tx.Put(id.key(), &step{StepID: id, Action: a.name, Args: args})
}

// Hold parks a step until a fault is removed.
func (a Action[A]) Hold(tx *Tx, id StepID, faultID string, args A) {
	tx.Put(id.key(), &step{StepID: id, Action: a.name, Args: args}, store.Term{Index: heldIndex, Value: faultID})
}

func (tx *Tx) release(faultID string) {
	for _, key := range slices.Collect(tx.Find(store.Term{Index: heldIndex, Value: faultID})) {
		tx.work(new(*tx.step(tx.Get(key))), 0)
	}
}

// First returns the step whose name is the first to start with prefix.Name. It must be of this action.
func (Action[A]) First(tx *Tx, prefix StepID) (id StepID, args A, found bool) {
	for doc := range tx.Scan(prefix.key(), "") {
		s := tx.step(doc)
		return s.StepID, argsOf[A](s), true
	}
	return id, args, false
}

// Pending reports whether a step exists.
func (tx *Tx) Pending(id StepID) bool { return tx.docOf(id) != nil }

// Cancel removes a step, if it exists.
func (tx *Tx) Cancel(id StepID) {
	if doc := tx.docOf(id); doc != nil {
		tx.Delete(doc.Key)
	}
}

func (tx *Tx) docOf(id StepID) *store.Doc { return tx.GetJoined(id.Project, "steps", id.Name) }

// CancelAll removes the steps whose names start with prefix.Name.
func (tx *Tx) CancelAll(prefix StepID) { tx.DeleteAll(prefix.key()) }

// place sorts by due time, and then in the order of scheduling.
func (tx *Tx) place(due time.Time) string { return Sortable(due.UnixNano(), tx.NextSerial()) }

// Sortable writes non-negative numbers, 16 characters each, so that the texts sort as the numbers do.
func Sortable(numbers ...int64) string {
	raw := make([]byte, 0, 16)
	for _, n := range numbers {
		raw = binary.BigEndian.AppendUint64(raw, uint64(n))
	}
	return string(hex.AppendEncode(make([]byte, 0, 32), raw))
}

func (tx *Tx) step(doc *store.Doc) *step {
	if s, ok := doc.Draft().(*step); ok {
		return s
	}
	s := store.Memo[step](tx.Tx, doc)
	if s.Action == "" {
		s.Args = new(json.RawMessage)
		body, _ := tx.Read(doc)
		if err := json.Unmarshal(body, s); err != nil {
			panic(fmt.Errorf("step %s: %w", doc.Key, err))
		}
	}
	return s
}

func (tx *Tx) first(index, prefix string) *step {
	for _, key := range tx.Ascend(index, prefix, "") {
		return tx.step(tx.Get(key))
	}
	return nil
}

// firstWork returns the next work of a project, or of any if project is empty.
func (tx *Tx) firstWork(project string) *step {
	if project == "" {
		return tx.first(workIndex, "")
	}
	return tx.first(projectWorkIndex, project+"/")
}

// earliest returns the step that the clock will reach first, of all timers and the work of [Tx.firstWork].
// Instant work does not wait for the clock.
func (tx *Tx) earliest(project string) *step {
	timer := tx.first(timerIndex, "")
	if tx.Timeless() {
		return timer
	}
	if work := tx.firstWork(project); work != nil && (timer == nil || !timer.Due.Before(work.Due)) {
		return work
	}
	return timer
}

func (tx *Tx) instantWork(project string) *step {
	if !tx.Timeless() {
		return nil
	}
	return tx.firstWork(project)
}

// nextDue returns the step to run now, or nil.
func (tx *Tx) nextDue(project string) *step {
	if work := tx.instantWork(project); work != nil {
		return work
	}
	s := tx.earliest("")
	if s == nil || s.Due.After(tx.now) {
		return nil
	}
	if work := tx.instantWork(s.Project); work != nil {
		return work // left by an earlier timer of that project
	}
	return s
}

// runDue runs a batch of due steps, and reports whether more may be due.
func (tx *Tx) runDue(project string) (more bool) {
	for ran := 0; ran < stepsPerTurn || ran < stepsPerTransaction && !tx.IsAwaited(); ran++ {
		s := tx.nextDue(project)
		if s == nil {
			return false
		}
		tx.run(s)
	}
	return true
}

// timeOf returns the time at which a step runs.
func (tx *Tx) timeOf(s *step) time.Time {
	if tx.Timeless() && !s.Timer {
		return s.Since
	}
	return s.Due
}

func (tx *Tx) run(s *step) {
	then := *tx
	then.now, then.origin = tx.timeOf(s), s.Due
	tx.Cancel(s.StepID)
	if err := tx.Try(func() error { return tx.engine.Actions[s.Action](&then, s) }); err != nil {
		tx.engine.Log.Error("dropping a step that failed", "step", s.key(), "action", s.Action, "error", err)
	}
}
