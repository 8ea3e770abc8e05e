"""Short commands, model-made, for two built-in agents and for a plain one with examples."""

COMMANDS = {
    "chess_orchestrator": (
        "Pawn to e4.",
        "Knight to f6.",
        "Bishop to c4.",
        "Knight takes e4.",
        "Knight to f3.",
        "Pawn to d5.",
        "Castle kingside.",
        "Pawn takes c4.",
    ),
    "warehouse_orchestrator": (
        "Drone north.",
        "Rover go east.",
        "Drone, move two metres south.",
        "Rover, go west.",
    ),
    "house": (
        "Turn on the kitchen light.",
        "Switch the bedroom light off.",
        "How warm is it in here?",
        "Set a timer for ten minutes.",
        "Turn off the light in the hall.",
        "Is the door locked?",
    ),
}
