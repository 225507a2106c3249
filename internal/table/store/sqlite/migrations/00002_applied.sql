-- +goose Up
-- How many commands of a refused batch were kept.
ALTER TABLE receipts ADD COLUMN applied INTEGER NOT NULL DEFAULT 0;
