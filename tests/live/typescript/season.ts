// Runs a season with a generated client, in strict mode and with no cast: node season.js URL TOKEN
import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

const [baseUrl, token] = process.argv.slice(2);
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

function ok<T>({ data, error }: { data?: T; error?: unknown }): T {
  assert(data !== undefined, JSON.stringify(error));
  return data;
}

const league = ok(await api.POST("/api/v1/leagues/", { body: { name: "Typed", game: "soccer" } })).id;
const listed = ["A", "B", "C"].map((name) => ({ league, name }));
const teams = ok(await api.POST("/api/v1/teams/bulk/", { body: listed })).map((team) => team.id);
teams.push(ok(await api.POST("/api/v1/teams/", { body: { league, name: "D" } })).id);
const season = ok(await api.POST("/api/v1/seasons/", { body: { league, name: "One", teams, legs: 1 } }));
assert.equal(season.teams.length, 4);

const params = { path: { id: season.id } };
const entrants = [{ position: 1 }, { position: 2 }];
const final = ok(await api.POST("/api/v1/seasons/{id}/phases/", { params, body: { format: "knockout", entrants } }));
assert.equal(ok(await api.POST("/api/v1/seasons/{id}/fixtures/", { params, body: {} })).created, 6);
const [first, second] = ok(await api.GET("/api/v1/fixtures/", { params: { query: { season: season.id } } })).results;
assert(first && second);

const game = { path: { id: first.id } };
const saved = ok(await api.POST("/api/v1/fixtures/{id}/result/", { params: game, body: { kind: "score", home_score: 2, away_score: 1 } }));
// Only a claim, which comes with a 202, has a state.
assert(!("state" in saved));
assert.equal(saved.home.score, 2);
const refused = await api.POST("/api/v1/fixtures/{id}/result/", { params: game, body: { kind: "walkover", winner: "away" } });
const expected: components["schemas"]["ErrorCode"] = "already_played";
assert.equal(refused.error?.errors[0]?.code, expected);

const match = ok(await api.POST("/api/v1/matches/", { body: { fixture: second.id } }));
const open = ok(await api.GET("/api/v1/matches/", { params: { query: { season: season.id, status: "playing" } } }));
assert.deepEqual(open.results.map((own) => own.id), [match.id]);
await api.DELETE("/api/v1/matches/{id}/", { params: { path: { id: match.id } } });

assert.equal(ok(await api.POST("/api/v1/seasons/{id}/simulate/", { params, body: { seed: 1 } })).remaining, 0);
const table = ok(await api.GET("/api/v1/seasons/{id}/standings/", { params }));
assert.deepEqual(table.rows.map((row) => row.played), [3, 3, 3, 3]);
const csv = ok(await api.GET("/api/v1/seasons/{id}/standings.csv", { params, parseAs: "text" }));
assert(csv.includes("Position,Team"));

const feed = ok(await api.GET("/api/v1/leagues/{id}/events/", { params: { path: { id: league }, query: { after: 0 } } }));
const scores = feed.events.flatMap(({ data }) => ("home_score" in data ? [data.home_score] : []));
assert.deepEqual(scores, [2]);

const bracket = ok(await api.GET("/api/v1/phases/{id}/bracket/", { params: { path: { id: final.id } } }));
assert(bracket.champion);
console.log(`Champion: ${bracket.champion.name}`);
