-- +goose Up
-- The id and arguments of a refusal, as JSON.
ALTER TABLE receipts ADD COLUMN say BLOB;
