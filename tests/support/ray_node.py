"""One Ray node on loopback, as a program: ray_node.py FOLDER [HEAD'S ADDRESS].

It prints the cluster's address, and ends when its input closes. `ray start` will not do: its API
server asks the cloud metadata addresses where it runs, even with the dashboard and usage
statistics off. So that process is never started.
"""

import os
import sys

# Without the first, Ray replaces 127.0.0.1 with the address that has a route to the internet.
LOOPBACK_ONLY = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "disabled",
}


def main(folder, head=None):
    os.environ.update(LOOPBACK_ONLY)
    from ray._private.node import Node
    from ray._private.parameter import RayParams

    assert hasattr(Node, "start_api_server")
    Node.start_api_server = lambda *_, **__: None
    notice_deaths_soon = {"health_check_period_ms": 500, "health_check_initial_delay_ms": 0}
    parameters = RayParams(
        node_ip_address="127.0.0.1",
        gcs_address=head,
        temp_dir=folder,
        num_cpus=1,
        num_gpus=0,
        # Ray asks the metadata address about any TPU that it finds.
        resources={"TPU": 0},
        object_store_memory=80 * 2**20,
        min_worker_port=0,
        max_worker_port=0,
        dashboard_agent_listen_port=0,
        include_dashboard=False,
        include_log_monitor=False,
        no_monitor=True,
        _system_config=None if head else notice_deaths_soon,
    )
    node = Node(parameters, head=not head, shutdown_at_exit=True, spawn_reaper=True)
    print(node.gcs_address, flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    main(*sys.argv[1:])
