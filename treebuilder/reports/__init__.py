"""Figures about trees and games, as rows for player.tables to print."""
