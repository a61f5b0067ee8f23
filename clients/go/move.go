// Makes the first move of a game against bots, on generated stubs. Usage: go run move.go HOST:PORT
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	pb "hexhall/v1"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	connection, err := grpc.Dial(os.Args[1], grpc.WithInsecure())
	check(err)
	defer connection.Close()

	guest, err := pb.NewPlayerServiceClient(connection).CreateGuest(context.Background(), &pb.CreateGuestRequest{Bot: true})
	check(err)
	signed := metadata.AppendToOutgoingContext(context.Background(), "authorization", "Bearer "+guest.Token)
	games := pb.NewGameServiceClient(connection)
	created, err := games.CreateGame(signed, &pb.CreateGameRequest{Players: 3, Bots: []string{"easy", "easy"}})
	check(err)

	stream, err := games.StreamUpdates(signed, &pb.StreamUpdatesRequest{Id: created.Game.Id})
	check(err)
	for {
		item, err := stream.Recv()
		check(err)
		if you := item.GetUpdate().GetYou(); you != nil && you.DecisionId != nil {
			move := &pb.SubmitActionRequest{Id: created.Game.Id, Action: you.LegalActions[0], ExpectedDecision: you.DecisionId}
			reply, err := games.SubmitAction(signed, move)
			check(err)
			fmt.Printf("Version %d: %s\n", reply.Version, reply.Events[0].Text)
			return
		}
	}
}
