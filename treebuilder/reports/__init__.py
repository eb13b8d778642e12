"""Figures about trees and games, as rows for the commands to print."""
