-- +goose Up
-- How many commands of a refused batch were kept.
ALTER TABLE receipts ADD COLUMN applied INTEGER NOT NULL DEFAULT 0;
-- The id and arguments of a refusal, as JSON.
ALTER TABLE receipts ADD COLUMN say BLOB;
