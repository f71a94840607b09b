"""Writes, into the current folder, the files of networkx that `cops` is held to."""

import networkx as nx


def write_simple_graphs() -> None:
    """Writes the graphs of multi.s6 without their loops and repeated edges."""
    with open("simple.g6", "wb") as file:
        for multigraph in nx.read_sparse6("multi.s6"):
            simple = nx.Graph(multigraph)
            simple.remove_edges_from(list(nx.selfloop_edges(simple)))
            file.write(nx.to_graph6_bytes(simple, header=False))


def write_in_every_format(name: str, graph: nx.Graph) -> None:
    numbered = nx.convert_node_labels_to_integers(graph)
    nx.write_graph6(numbered, f"{name}.expected")
    nx.write_sparse6(numbered, f"{name}.nx.s6")
    nx.write_edgelist(graph, f"{name}.nx.txt")
    nx.write_edgelist(graph, f"{name}.nx.csv", delimiter=",")
    nx.write_edgelist(graph, f"{name}.nx.tsv", delimiter="\t", data=False)
    nx.write_weighted_edgelist(graph, f"{name}.nx.weights")


write_simple_graphs()
write_in_every_format("grid", nx.grid_2d_graph(4, 5))
write_in_every_format("karate", nx.karate_club_graph())
write_in_every_format("families", nx.florentine_families_graph())
write_in_every_format("novel", nx.les_miserables_graph())
nx.write_adjlist(nx.petersen_graph(), "petersen.adjlist")
