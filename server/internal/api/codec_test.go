package api_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
)

// fill sets about half of the fields below v.
func fill(v reflect.Value, random *rand.Rand, depth int) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		for field, member := range v.Elem().Fields() {
			if kind := field.Tag.Get("default"); kind != "" {
				member.SetString(kind)
			} else if depth < 5 && random.IntN(2) == 0 {
				fill(member, random, depth+1)
			}
		}
	case reflect.Struct:
		v.Field(1).SetBool(true)
		if random.IntN(2) == 0 { // or else a zero that is present
			fill(v.Field(0), random, depth)
		}
	case reflect.Slice:
		if v.Type() == reflect.TypeFor[api.Raw]() {
			v.SetBytes([]byte(`{"a":1}`))
			return
		}
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), random, depth)
		fill(v.Index(1), random, depth)
	case reflect.Map:
		entry := reflect.New(v.Type().Elem()).Elem()
		fill(entry, random, depth)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.ValueOf(`a."key"`), entry)
	case reflect.String:
		v.SetString(fmt.Sprint("é\"\n", random.Uint32()))
	case reflect.Bool:
		v.SetBool(true)
	default:
		v.Set(reflect.ValueOf(random.Int32()).Convert(v.Type()))
	}
}

func TestEveryMessageSurvivesTheStore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, method := range gce.Methods {
		if method.Request == nil {
			continue
		}
		want, got := reflect.New(reflect.TypeOf(method.Request)).Elem(), reflect.New(reflect.TypeOf(method.Request).Elem())
		fill(want, random, 0)
		body, extra := api.Split(want.Interface())
		api.Join(got.Interface(), body, extra)
		require.Equal(t, want.Interface(), got.Interface(), method.ID)
		require.Equal(t, api.Encode(want.Interface(), api.V1), body, method.ID)
	}
}

func TestMergePatch(t *testing.T) {
	vm := &gce.Instance{
		Hostname: "a.b", Labels: map[string]string{"keep": "1", "drop": "2", "1": "3"}, Tags: &gce.Tags{Items: []string{"a"}},
		Scheduling: &gce.Scheduling{Preemptible: api.Some(true), OnHostMaintenance: "TERMINATE"}, DisplayDevice: &gce.DisplayDevice{},
	}
	patch, err := api.DecodePatch([]byte(`{"hostname": "", "labels": {"drop": null, "1": null, "new": ""}, "tags": {"items": []},
		"scheduling": {"preemptible": false}, "displayDevice": null, "status": "RUNNING"}`), new(gce.Instance), api.V1)
	require.NoError(t, err)
	api.Merge(vm, patch)
	assert.JSONEq(t, `{"kind": "compute#instance", "labels": {"keep": "1", "new": ""}, "tags": {},
		"scheduling": {"preemptible": false, "onHostMaintenance": "TERMINATE"}}`, string(api.Encode(vm, api.V1)))
}

func TestAnObjectOfNullsIsAbsent(t *testing.T) {
	var group gce.InstanceGroupManager
	require.NoError(t, api.DecodeRequest([]byte(`{"targetSize": 0, "resourcePolicies": {"workloadPolicy": null}}`), &group, api.V1))
	assert.JSONEq(t, `{"kind": "compute#instanceGroupManager", "targetSize": 0}`, string(api.Encode(&group, api.V1)))
}

func TestTheQuickNameCheckIsTheNamePattern(t *testing.T) {
	pattern := regexp.MustCompile("^(?:" + api.NamePattern + ")$")
	for _, name := range []string{"", "a", "a1", "1a", "-a", "a-", "a-b", "A", "aB", "a_b", "a.b", "{a", "é", strings.Repeat("a", 63), strings.Repeat("a", 64)} {
		assert.Equal(t, pattern.MatchString(name), api.Matches(api.NamePattern, name), name)
	}
}
