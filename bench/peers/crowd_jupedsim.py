"""JuPedSim's collision-free speed model: walkers tour eight waypoints in the hall of scenarios/crowd.toml.

Usage: crowd_jupedsim.py WALKERS STEPS
"""

import json
import sys
import time

import jupedsim
from shapely import box

WAYPOINTS = [(5, 5), (55, 35), (30, 5), (5, 35), (55, 20), (5, 20), (55, 5), (30, 35)]


def main() -> None:
    walkers, steps = map(int, sys.argv[1:])
    hall = box(0, 0, 60, 40)
    for x in (12, 27, 42):
        for y in (11, 26):
            hall -= box(x, y, x + 6, y + 3)

    simulation = jupedsim.Simulation(model=jupedsim.CollisionFreeSpeedModel(), geometry=hall)
    stages = [simulation.add_waypoint_stage(point, 3) for point in WAYPOINTS]
    tour = jupedsim.JourneyDescription(stages)
    for here, there in zip(stages, stages[1:] + stages[:1], strict=True):
        tour.set_transition_for_stage(here, jupedsim.Transition.create_fixed_transition(there))
    journey = simulation.add_journey(tour)
    starts = jupedsim.distribute_by_number(
        polygon=hall, number_of_agents=walkers, distance_to_agents=0.5, distance_to_polygon=0.3, seed=1
    )
    for number, start in enumerate(starts):
        stage = stages[number % len(stages)]
        simulation.add_agent(
            jupedsim.CollisionFreeSpeedModelAgentParameters(position=start, journey_id=journey, stage_id=stage)
        )

    started = time.perf_counter()
    simulation.iterate(steps)
    print(json.dumps({"steps_per_second": simulation.agent_count() * steps / (time.perf_counter() - started)}))


if __name__ == "__main__":
    main()
