usual_distance: room
reactions_per_opponent: 1
