openapi: 3.0.3
info:
  title: Cardleague
  version: 1.0.0
  description: The league server for tabletop card sports. To write, get a token from
    `POST /api/v1/auth/token/` and paste it under **Authorize**.
paths:
  /api/v1/adjustments/{id}/:
    delete:
      operationId: adjustments_destroy
      description: A route that is not a plain resource.
      summary: Undo a points adjustment
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - adjustments
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/auth/me/:
    get:
      operationId: auth_me_retrieve
      description: A route that is not a plain resource.
      summary: Who you are
      tags:
      - auth
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/auth/password/:
    post:
      operationId: auth_password_create
      description: Your other tokens are revoked.
      summary: Change your password
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChangeRequest'
        required: true
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/auth/token/:
    post:
      operationId: auth_token_create
      description: A route that is not a plain resource.
      summary: Log in
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginRequest'
            examples:
              LogIn:
                value:
                  username: admin
                  password: …
                summary: Log in
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: auth_token_destroy
      description: A route that is not a plain resource.
      summary: Revoke the token in use
      tags:
      - auth
      security:
      - bearer: []
      - {}
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/:
    get:
      operationId: fixtures_list
      description: A time with no offset is in the league's time zone.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: round
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: query
        name: stage
        schema:
          type: string
          x-spec-enum-id: cb62c5d0d45325b5
          enum:
          - league
          - playoff
        description: |-
          * `league` - League
          * `playoff` - Playoff
      - in: query
        name: status
        schema:
          type: string
          x-spec-enum-id: a109c55ed63af4eb
          enum:
          - played
          - scheduled
          - void
        description: |-
          * `scheduled` - Scheduled
          * `played` - Played
          * `void` - Void
      - in: query
        name: team
        schema:
          type: integer
      - in: query
        name: format
        description: CSV is never paged.
        schema:
          type: string
          enum:
          - json
          - csv
      tags:
      - fixtures
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFixtureList'
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: fixtures_create
      description: A time with no offset is in the league's time zone.
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FixtureRequest'
            examples:
              AFixture:
                value:
                  season: 1
                  home: 1
                  away: 2
                  round: 7
                  scheduled_at: 2027-03-05T19:00
                summary: A fixture
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fixture'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/:
    get:
      operationId: fixtures_retrieve
      description: A time with no offset is in the league's time zone.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fixture'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: fixtures_update
      description: A time with no offset is in the league's time zone.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FixtureRequest'
            examples:
              AFixture:
                value:
                  season: 1
                  home: 1
                  away: 2
                  round: 7
                  scheduled_at: 2027-03-05T19:00
                summary: A fixture
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fixture'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: fixtures_partial_update
      description: A time with no offset is in the league's time zone.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedFixtureRequest'
            examples:
              AFixture:
                value:
                  season: 1
                  home: 1
                  away: 2
                  round: 7
                  scheduled_at: 2027-03-05T19:00
                summary: A fixture
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fixture'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: fixtures_destroy
      description: A time with no offset is in the league's time zone.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/history/:
    get:
      operationId: fixtures_history_list
      description: A route that is not a plain resource.
      summary: Every revision and deletion
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - fixtures
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRevisionList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/result/:
    get:
      operationId: fixtures_result_retrieve
      description: A route that is not a plain resource.
      summary: Read the result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                AResult:
                  value:
                    fixture: null
                    revision: null
                    kind: soccer_table
                    outcome: home
                    seed: null
                    engine_version: null
                    played_at: null
                    notes: ''
                    home:
                      score: 5
                      half_time: null
                      penalties: 1
                      red_cards: null
                      periods: null
                      box_score: null
                      scorers:
                      - number: 3
                        goals: 3
                        player: null
                        name: null
                      - number: 5
                        goals: 1
                        player: null
                        name: null
                      - number: 9
                        goals: 1
                        player: null
                        name: null
                    away:
                      score: 2
                      half_time: null
                      penalties: 0
                      red_cards: null
                      periods: null
                      box_score: null
                      scorers:
                      - number: 6
                        goals: 2
                        player: null
                        name: null
                    shootout: null
                    events:
                    - type: goal
                      side: home
                      text: Number 3 scores with 3 4 5.
                      cards:
                      - '3'
                      - '4'
                      - '5'
                      period: null
                      number: 3
                    - type: goal
                      side: home
                      text: Number 3 scores with 3 4 5.
                      cards:
                      - '3'
                      - '4'
                      - '5'
                      period: null
                      number: 3
                    - type: goal
                      side: home
                      text: Number 3 scores with 3 4 5.
                      cards:
                      - '3'
                      - '4'
                      - '5'
                      period: null
                      number: 3
                    - type: goal
                      side: home
                      text: Number 5 scores with 5 5 5.
                      cards:
                      - '5'
                      - '5'
                      - '5'
                      period: null
                      number: 5
                    - type: penalty
                      side: home
                      text: Number 9 scores a penalty.
                      cards:
                      - JK
                      period: null
                      number: 9
                    - type: goal
                      side: away
                      text: Number 6 scores with 6 7 8.
                      cards:
                      - '6'
                      - '7'
                      - '8'
                      period: null
                      number: 6
                    - type: goal
                      side: away
                      text: Number 6 scores with 6 7 8.
                      cards:
                      - '6'
                      - '7'
                      - '8'
                      period: null
                      number: 6
                    record:
                      kind: soccer_table
                      home_hand:
                      - '3'
                      - '4'
                      - '5'
                      - '5'
                      - '5'
                      - '7'
                      - '9'
                      - J
                      - Q
                      - K
                      - JK
                      away_hand:
                      - A
                      - A
                      - '2'
                      - '6'
                      - '7'
                      - '8'
                      - '8'
                      - '10'
                      - '10'
                      - Q
                      - K
                      home_penalty_takers:
                      - 9
                      away_penalty_takers: []
                      house_rules:
                        four_of_a_kind_goals: 4
                      needs_winner: false
                    finished: true
                    next: null
                  summary: A result
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: fixtures_result_create
      description: The same body again is a 200 and changes nothing. A different one
        is a 409.
      summary: Record the result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultBodyRequest'
            examples:
              AScore:
                value:
                  kind: score
                  home_score: 7
                  away_score: 4
                summary: A score
              TheCardsOnTheTable:
                value:
                  kind: soccer_table
                  home_hand: 3 4 5 5 5 7 9 J Q K JK
                  away_hand: A A 2 6 7 8 8 10 10 Q K
                summary: The cards on the table
              AWholeSoccerGame:
                value:
                  kind: soccer_deal
                  home_hand: 3H 4S 5C 5D 5H KS KC 9C 7D AH JD
                  away_hand: AS AD 2C 8H 8S 10D 10C KH QD 6S QS
                  moves:
                  - type: defend
                    pair:
                    - KS
                    - KC
                    target: 6S
                  - type: substitute
                    discard: KH
                    draw: 9H
                  - type: substitute
                    discard: JD
                    draw: 6C
                  - type: substitute
                    discard: QD
                    draw: AC
                  - type: substitute
                    discard: 9C
                    draw: JK
                  - type: substitute
                    discard: QS
                    draw: JS
                  home_penalty_takers:
                  - 7
                summary: A whole soccer game
              AGridironGame,OneDriveAQuarter:
                value:
                  kind: gridiron_log
                  log: go 9S 10D 3H two QC 5S 9H 4C 4D 6D KH 9C 2H 7S QD 3C 6S JH
                    4H
                  house_rules:
                    drives_per_quarter: 1
                summary: A gridiron game, one drive a quarter
              AWalkover:
                value:
                  kind: walkover
                  winner: home
                summary: A walkover
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: fixtures_result_update
      description: It keeps the stored house rules, and whatever else you leave out.
      summary: Correct the result
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you read, such as `"1"`.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultBodyRequest'
            examples:
              AScore:
                value:
                  kind: score
                  home_score: 7
                  away_score: 4
                summary: A score
              TheCardsOnTheTable:
                value:
                  kind: soccer_table
                  home_hand: 3 4 5 5 5 7 9 J Q K JK
                  away_hand: A A 2 6 7 8 8 10 10 Q K
                summary: The cards on the table
              AWholeSoccerGame:
                value:
                  kind: soccer_deal
                  home_hand: 3H 4S 5C 5D 5H KS KC 9C 7D AH JD
                  away_hand: AS AD 2C 8H 8S 10D 10C KH QD 6S QS
                  moves:
                  - type: defend
                    pair:
                    - KS
                    - KC
                    target: 6S
                  - type: substitute
                    discard: KH
                    draw: 9H
                  - type: substitute
                    discard: JD
                    draw: 6C
                  - type: substitute
                    discard: QD
                    draw: AC
                  - type: substitute
                    discard: 9C
                    draw: JK
                  - type: substitute
                    discard: QS
                    draw: JS
                  home_penalty_takers:
                  - 7
                summary: A whole soccer game
              AGridironGame,OneDriveAQuarter:
                value:
                  kind: gridiron_log
                  log: go 9S 10D 3H two QC 5S 9H 4C 4D 6D KH 9C 2H 7S QD 3C 6S JH
                    4H
                  house_rules:
                    drives_per_quarter: 1
                summary: A gridiron game, one drive a quarter
              AWalkover:
                value:
                  kind: walkover
                  winner: home
                summary: A walkover
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '412':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
          description: The result has changed since that revision.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: fixtures_result_destroy
      description: A route that is not a plain resource.
      summary: Delete the result
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you read, such as `"1"`.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '412':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
          description: The result has changed since that revision.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/result/move/:
    post:
      operationId: fixtures_result_move_create
      description: Between the two meetings of one pair, each team keeps its goals.
      summary: Move the result to an unplayed fixture
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DestinationRequest'
            examples:
              ToTheReturnGame:
                value:
                  fixture: 8
                summary: To the return game
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/simulate/:
    post:
      operationId: fixtures_simulate_create
      description: A route that is not a plain resource.
      summary: Have the engine play the fixture
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedRequest'
            examples:
              WithASeed:
                value:
                  seed: 7
                summary: With a seed
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/games/{game}/replay/:
    post:
      operationId: games_replay_create
      description: Stores nothing. With `partial`, `next` says whose turn it is and
        what is open to them.
      summary: Referee a game
      parameters:
      - in: path
        name: game
        schema:
          type: string
          enum:
          - gridiron
          - soccer
        required: true
      - in: query
        name: partial
        schema:
          type: boolean
        description: Also take a game that is not over.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardBodyRequest'
            examples:
              TheCardsOnTheTable:
                value:
                  kind: soccer_table
                  home_hand: 3 4 5 5 5 7 9 J Q K JK
                  away_hand: A A 2 6 7 8 8 10 10 Q K
                summary: The cards on the table
              AWholeSoccerGame:
                value:
                  kind: soccer_deal
                  home_hand: 3H 4S 5C 5D 5H KS KC 9C 7D AH JD
                  away_hand: AS AD 2C 8H 8S 10D 10C KH QD 6S QS
                  moves:
                  - type: defend
                    pair:
                    - KS
                    - KC
                    target: 6S
                  - type: substitute
                    discard: KH
                    draw: 9H
                  - type: substitute
                    discard: JD
                    draw: 6C
                  - type: substitute
                    discard: QD
                    draw: AC
                  - type: substitute
                    discard: 9C
                    draw: JK
                  - type: substitute
                    discard: QS
                    draw: JS
                  home_penalty_takers:
                  - 7
                summary: A whole soccer game
              AGridironGame,OneDriveAQuarter:
                value:
                  kind: gridiron_log
                  log: go 9S 10D 3H two QC 5S 9H 4C 4D 6D KH 9C 2H 7S QD 3C 6S JH
                    4H
                  house_rules:
                    drives_per_quarter: 1
                summary: A gridiron game, one drive a quarter
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/games/{game}/simulate/:
    post:
      operationId: games_simulate_create
      description: Stores nothing. `ratings` and `favorite` are gridiron's.
      summary: Have the engine play a game
      parameters:
      - in: path
        name: game
        schema:
          type: string
          enum:
          - gridiron
          - soccer
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameSimulationRequest'
            examples:
              AgainstRandomPlay:
                value:
                  seed: 7
                  away_strategy: random
                summary: Against random play
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/:
    get:
      operationId: leagues_list
      description: Any user may create a league, and becomes its organizer.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeagueList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: leagues_create
      description: Any user may create a league, and becomes its organizer.
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueRequest'
            examples:
              ALeague:
                value:
                  name: Friday Night
                  game: soccer
                  visibility: public
                summary: A league
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/:
    get:
      operationId: leagues_retrieve
      description: Any user may create a league, and becomes its organizer.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: leagues_update
      description: Any user may create a league, and becomes its organizer.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueRequest'
            examples:
              ALeague:
                value:
                  name: Friday Night
                  game: soccer
                  visibility: public
                summary: A league
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: leagues_partial_update
      description: Any user may create a league, and becomes its organizer.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLeagueRequest'
            examples:
              ALeague:
                value:
                  name: Friday Night
                  game: soccer
                  visibility: public
                summary: A league
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: leagues_destroy
      description: Any user may create a league, and becomes its organizer.
      parameters:
      - in: query
        name: confirm
        schema:
          type: string
        description: Its name, to delete it with its results.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - leagues
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/honours/:
    get:
      operationId: leagues_honours_list
      description: A route that is not a plain resource.
      summary: Who won each season
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedHonoursList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/members/:
    get:
      operationId: leagues_members_list
      description: A route that is not a plain resource.
      summary: List the members
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMemberList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: leagues_members_create
      description: A route that is not a plain resource.
      summary: Add a member
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberRequest'
            examples:
              AMember:
                value:
                  username: friend
                  role: scorekeeper
                summary: A member
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/scorers/:
    get:
      operationId: leagues_scorers_list
      description: Those with no goal are left out. Equal goals share a position.
      summary: The top scorers
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: stage
        schema:
          enum:
          - league
          - playoff
          type: string
          x-spec-enum-id: 5962fb2605189cc3
          minLength: 1
        description: |-
          Both if unset.

          * `league` - league
          * `playoff` - playoff
      - in: query
        name: format
        description: CSV is never paged.
        schema:
          type: string
          enum:
          - json
          - csv
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedScorerList'
              examples:
                AScorer:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - position: 1
                      player:
                        id: 25
                        number: 3
                        name: Player 3
                      team:
                        id: 4
                        name: Rovers
                      goals: 19
                      penalties: 0
                  summary: A scorer
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/links/{id}/:
    delete:
      operationId: links_destroy
      description: A route that is not a plain resource.
      summary: Revoke a scorekeeper link
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - links
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/members/{id}/:
    get:
      operationId: members_retrieve
      description: A route that is not a plain resource.
      summary: Read a member
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: members_partial_update
      description: A route that is not a plain resource.
      summary: Change a member's role
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMemberRequest'
            examples:
              AMember:
                value:
                  username: friend
                  role: scorekeeper
                summary: A member
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: members_destroy
      description: A route that is not a plain resource.
      summary: Remove a member
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/players/:
    get:
      operationId: players_list
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      parameters:
      - in: query
        name: league
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: team
        schema:
          type: integer
      tags:
      - players
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayerList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: players_create
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerRequest'
            examples:
              AReserve:
                value:
                  team: 1
                  name: Reserve
                  number: null
                summary: A reserve
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/players/{id}/:
    get:
      operationId: players_retrieve
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - players
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: players_update
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerRequest'
            examples:
              AReserve:
                value:
                  team: 1
                  name: Reserve
                  number: null
                summary: A reserve
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: players_partial_update
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlayerRequest'
            examples:
              AReserve:
                value:
                  team: 1
                  name: Reserve
                  number: null
                summary: A reserve
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: players_destroy
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - players
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/:
    get:
      operationId: seasons_list
      description: Teams rank by points, then by `tiebreakers` in order.
      parameters:
      - in: query
        name: league
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_create
      description: Teams rank by points, then by `tiebreakers` in order.
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
            examples:
              ASeason:
                value:
                  league: 1
                  name: Winter
                  teams:
                  - 1
                  - 2
                  - 3
                  - 4
                  legs: 2
                summary: A season
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/:
    get:
      operationId: seasons_retrieve
      description: Teams rank by points, then by `tiebreakers` in order.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: seasons_update
      description: Teams rank by points, then by `tiebreakers` in order.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
            examples:
              ASeason:
                value:
                  league: 1
                  name: Winter
                  teams:
                  - 1
                  - 2
                  - 3
                  - 4
                  legs: 2
                summary: A season
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: seasons_partial_update
      description: Teams rank by points, then by `tiebreakers` in order.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeasonRequest'
            examples:
              ASeason:
                value:
                  league: 1
                  name: Winter
                  teams:
                  - 1
                  - 2
                  - 3
                  - 4
                  legs: 2
                summary: A season
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: seasons_destroy
      description: Teams rank by points, then by `tiebreakers` in order.
      parameters:
      - in: query
        name: confirm
        schema:
          type: string
        description: Its name, to delete it with its results.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/adjustments/:
    get:
      operationId: seasons_adjustments_list
      description: A route that is not a plain resource.
      summary: List the points adjustments
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAdjustmentList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_adjustments_create
      description: A route that is not a plain resource.
      summary: Add or take away points
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdjustmentRequest'
            examples:
              ADeduction:
                value:
                  team: 2
                  points: -3
                  reason: Peeked at the pack.
                summary: A deduction
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/calendar.ics:
    get:
      operationId: seasons_calendar_retrieve
      description: A route that is not a plain resource.
      summary: The dated fixtures as a calendar
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: team
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            text/calendar:
              schema:
                type: string
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/fixtures/:
    post:
      operationId: seasons_fixtures_create
      description: Creates only what the round robin lacks, so a repeat does no harm.
      summary: Generate the fixtures
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundRobinRequest'
            examples:
              Weekly:
                value:
                  legs: 2
                  start: 2027-01-08T19:00
                  days_between_rounds: 7
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Created'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Created'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/forecast/:
    get:
      operationId: seasons_forecast_retrieve
      description: Plays the remaining games many times. Gridiron ratings and favorites
        stay fixed.
      summary: How the league stage may end
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: runs
        schema:
          type: integer
          maximum: 100000
          minimum: 1
        description: '10,000 if unset, or what fits: runs times unplayed games is
          at most 20 million.'
      - in: query
        name: seed
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
        description: 0 if unset.
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forecast'
          description: ''
        '304':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/house-rules/:
    get:
      operationId: seasons_house_rules_retrieve
      description: A route that is not a plain resource.
      summary: The house rules
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseRules'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: seasons_house_rules_partial_update
      description: A stored result keeps the rules that it was played under.
      summary: Change house rules
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedHouseRulesRequest'
            examples:
              Soccer:
                value:
                  four_of_a_kind_goals: 2
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseRules'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/import/:
    post:
      operationId: seasons_import_create
      description: Takes every row or none. It is a 200 if nothing was stored.
      summary: Import results or fixtures from CSV or xlsx
      parameters:
      - in: query
        name: date_order
        schema:
          enum:
          - dmy
          - mdy
          type: string
          x-spec-enum-id: 9a9bff0671ef585c
          minLength: 1
        description: |-
          For dates that do not settle it themselves.

          * `dmy` - dmy
          * `mdy` - mdy
      - in: query
        name: dry_run
        schema:
          type: boolean
        description: Report, and store nothing.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: sheet
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: For a workbook with games on several sheets.
      tags:
      - seasons
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/links/:
    get:
      operationId: seasons_links_list
      description: A route that is not a plain resource.
      summary: List the scorekeeper links
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLinkList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_links_create
      description: A route that is not a plain resource.
      summary: Make a scorekeeper link
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewLink'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/playoffs/:
    get:
      operationId: seasons_playoffs_retrieve
      description: A route that is not a plain resource.
      summary: The bracket
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Playoff'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_playoffs_create
      description: Replaces a bracket that has no result. The same seeds again are
        a 200.
      summary: Seed the playoffs
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedingRequest'
            examples:
              TheTopFour:
                value:
                  size: 4
                  third_place: true
                summary: The top four
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Playoff'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Playoff'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: seasons_playoffs_destroy
      description: A route that is not a plain resource.
      summary: Remove a bracket that has no result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/ratings/:
    get:
      operationId: seasons_ratings_retrieve
      description: A route that is not a plain resource.
      summary: Gridiron ratings, as the next game would use them
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ratings'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/scorers/:
    get:
      operationId: seasons_scorers_list
      description: Those with no goal are left out. Equal goals share a position.
      summary: The top scorers
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: stage
        schema:
          enum:
          - league
          - playoff
          type: string
          x-spec-enum-id: 5962fb2605189cc3
          minLength: 1
        description: |-
          Both if unset.

          * `league` - league
          * `playoff` - playoff
      - in: query
        name: format
        description: CSV is never paged.
        schema:
          type: string
          enum:
          - json
          - csv
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedScorerList'
              examples:
                AScorer:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - position: 1
                      player:
                        id: 25
                        number: 3
                        name: Player 3
                      team:
                        id: 4
                        name: Rovers
                      goals: 19
                      penalties: 0
                  summary: A scorer
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/sheets/{team}/:
    get:
      operationId: seasons_sheets_retrieve
      description: A route that is not a plain resource.
      summary: The team sheet
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: team
        schema:
          type: integer
        required: true
      - in: query
        name: format
        description: CSV is never paged.
        schema:
          type: string
          enum:
          - json
          - csv
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: seasons_sheets_partial_update
      description: A route that is not a plain resource.
      summary: Set the sheet's notes
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: team
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSheetRequest'
            examples:
              Notes:
                value:
                  notes: Plays in red.
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/simulate/:
    post:
      operationId: seasons_simulate_create
      description: In order, playoffs too, and at most 5,000 a call.
      summary: Have the engine play the unplayed fixtures
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonSimulationRequest'
            examples:
              TheFirstThreeRounds:
                value:
                  seed: 7
                  through_round: 3
                summary: The first three rounds
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonRun'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/standings/:
    get:
      operationId: seasons_standings_retrieve
      description: Sends an `ETag`, and honours it in `If-None-Match`.
      summary: The table
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: through_round
        schema:
          type: integer
          maximum: 100000
          minimum: 0
      - in: query
        name: venue
        schema:
          enum:
          - home
          - away
          type: string
          x-spec-enum-id: e65876e2421dc14c
          minLength: 1
        description: |-
          * `home` - home
          * `away` - away
      - in: query
        name: format
        description: CSV is never paged.
        schema:
          type: string
          enum:
          - json
          - csv
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              examples:
                ATable:
                  value:
                    season: 1
                    rows:
                    - position: 1
                      team:
                        id: 4
                        name: Rovers
                      played: 6
                      won: 4
                      drawn: 1
                      lost: 1
                      goals_for: 47
                      goals_against: 31
                      goal_difference: 16
                      win_fraction: 0.75
                      adjustment: 0
                      points: 13
                      form: WWDLW
                      withdrawn: false
                      decided_by: goal_difference
                      explanation: Above City on goal difference, +16 to +9.
                  summary: A table
            text/csv:
              schema:
                type: string
          description: ''
        '304':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/withdrawals/:
    get:
      operationId: seasons_withdrawals_list
      description: A route that is not a plain resource.
      summary: List the withdrawals
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedWithdrawalList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_withdrawals_create
      description: A route that is not a plain resource.
      summary: Withdraw a team
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawalRequest'
            examples:
              GoneHomeEarly:
                value:
                  team: 3
                  policy: walkover
                summary: Gone home early
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Withdrawal'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/workbook.xlsx:
    get:
      operationId: seasons_workbook_retrieve
      description: A route that is not a plain resource.
      summary: The table, fixtures, scorers and team sheets as a workbook
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/:
    get:
      operationId: teams_list
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      parameters:
      - in: query
        name: league
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTeamList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: teams_create
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamRequest'
            examples:
              ATeam:
                value:
                  league: 1
                  name: Rovers
                summary: A team
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/:
    get:
      operationId: teams_retrieve
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: teams_update
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamRequest'
            examples:
              ATeam:
                value:
                  league: 1
                  name: Rovers
                summary: A team
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: teams_partial_update
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTeamRequest'
            examples:
              ATeam:
                value:
                  league: 1
                  name: Rovers
                summary: A team
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: teams_destroy
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/logo/:
    get:
      operationId: teams_logo_retrieve
      description: A route that is not a plain resource.
      summary: The team's logo
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            image/png:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: teams_logo_update
      description: A route that is not a plain resource.
      summary: Upload the team's logo
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/record/:
    get:
      operationId: teams_record_retrieve
      description: A route that is not a plain resource.
      summary: All-time record, overall or against one team
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: opponent
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamRecord'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/squad/:
    get:
      operationId: teams_squad_list
      description: A route that is not a plain resource.
      summary: The squad
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/SquadEntry'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: teams_squad_update
      description: Shirts that are not listed stay as they are.
      summary: Name the squad
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/SquadEntryRequest'
            examples:
              AShirt:
                value:
                - number: 9
                  name: Striker
                  position: FW
                summary: A shirt
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/SquadEntry'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/users/:
    get:
      operationId: users_list
      description: The users of this server. For admins only.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - users
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedUserList'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: users_create
      description: The users of this server. For admins only.
      tags:
      - users
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/users/{id}/:
    get:
      operationId: users_retrieve
      description: The users of this server. For admins only.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - users
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: users_update
      description: The users of this server. For admins only.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - users
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: users_partial_update
      description: The users of this server. For admins only.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - users
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedUserRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: users_destroy
      description: The users of this server. For admins only.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - users
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/withdrawals/{id}/:
    delete:
      operationId: withdrawals_destroy
      description: A route that is not a plain resource.
      summary: Undo a withdrawal
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - withdrawals
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
components:
  schemas:
    Adjustment:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        team:
          type: integer
        points:
          type: integer
          maximum: 999
          minimum: -999
        reason:
          type: string
          maxLength: 2000
      required:
      - id
      - points
      - reason
      - season
      - team
    AdjustmentRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        team:
          type: integer
        points:
          type: integer
          maximum: 999
          minimum: -999
        reason:
          type: string
          minLength: 1
          maxLength: 2000
      required:
      - points
      - reason
      - team
    BoxScore:
      type: object
      description: An answer or a query string.
      properties:
        touchdowns:
          type: integer
        field_goals:
          type: integer
        turnovers:
          type: integer
          description: Given away on drives.
        punts:
          type: integer
        safeties:
          type: integer
          description: Scored.
        tries:
          type: integer
          description: Attempted, by kick or for two.
        extra_points:
          type: integer
        two_point_conversions:
          type: integer
        try_return_points:
          type: integer
      required:
      - extra_points
      - field_goals
      - punts
      - safeties
      - touchdowns
      - tries
      - try_return_points
      - turnovers
      - two_point_conversions
    CardBodyRequest:
      oneOf:
      - $ref: '#/components/schemas/SoccerTableBodyRequest'
      - $ref: '#/components/schemas/SoccerDealBodyRequest'
      - $ref: '#/components/schemas/GridironLogBodyRequest'
      discriminator:
        propertyName: kind
        mapping:
          soccer_table: '#/components/schemas/SoccerTableBodyRequest'
          soccer_deal: '#/components/schemas/SoccerDealBodyRequest'
          gridiron_log: '#/components/schemas/GridironLogBodyRequest'
    Column:
      type: object
      description: An answer or a query string.
      properties:
        heading:
          type: string
        read_as:
          type: string
          description: Such as `home`, `score`, `date` or `ignored`.
      required:
      - heading
      - read_as
    Created:
      type: object
      description: An answer or a query string.
      properties:
        created:
          type: integer
      required:
      - created
    DefendMove:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        type:
          enum:
          - defend
          type: string
          description: '* `defend` - defend'
          x-spec-enum-id: e5717b5ca0b2370c
        pair:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        target:
          type: string
          example: 10H
      required:
      - pair
      - target
      - type
    DefendMoveRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        type:
          enum:
          - defend
          type: string
          description: '* `defend` - defend'
          x-spec-enum-id: e5717b5ca0b2370c
        pair:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        target:
          type: string
          example: 10H
      required:
      - pair
      - target
      - type
    DestinationRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        fixture:
          type: integer
      required:
      - fixture
    ErrorEntry:
      type: object
      description: An answer or a query string.
      properties:
        code:
          type: string
          description: A short name for the cause.
        detail:
          type: string
          description: A sentence to show to the user.
        attr:
          type: string
          nullable: true
          description: Such as `moves.3.discard`.
      required:
      - attr
      - code
      - detail
    ErrorResponse:
      type: object
      description: An answer or a query string.
      properties:
        type:
          enum:
          - validation_error
          - client_error
          - server_error
          type: string
          description: |-
            * `validation_error` - validation_error
            * `client_error` - client_error
            * `server_error` - server_error
          x-spec-enum-id: a236345986c6c06b
        errors:
          type: array
          items:
            $ref: '#/components/schemas/ErrorEntry'
      required:
      - errors
      - type
    Event:
      type: object
      description: An answer or a query string.
      properties:
        type:
          type: string
          description: Such as `goal`, `red_card` or `touchdown`.
        side:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
        text:
          type: string
        cards:
          type: array
          items:
            type: string
        period:
          type: integer
          nullable: true
          description: The half, or the quarter.
        number:
          type: integer
          nullable: true
          description: The scorer's shirt.
      required:
      - cards
      - number
      - period
      - side
      - text
      - type
    Fixture:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
        home:
          type: integer
        away:
          type: integer
        round:
          type: integer
          maximum: 100000
          minimum: 1
          description: A new round if unset.
        scheduled_at:
          type: string
          format: date-time
          nullable: true
        stage:
          enum:
          - league
          - playoff
          type: string
          description: |-
            * `league` - league
            * `playoff` - playoff
          x-spec-enum-id: 5962fb2605189cc3
          readOnly: true
        status:
          enum:
          - scheduled
          - played
          - void
          type: string
          description: |-
            * `scheduled` - scheduled
            * `played` - played
            * `void` - void
          x-spec-enum-id: 5be76a86e8331304
          readOnly: true
        home_score:
          type: integer
          readOnly: true
          nullable: true
        away_score:
          type: integer
          readOnly: true
          nullable: true
        outcome:
          enum:
          - home
          - away
          - draw
          - both_lost
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
            * `draw` - draw
            * `both_lost` - both_lost
          x-spec-enum-id: 6b43d518e94a267b
          readOnly: true
          nullable: true
      required:
      - away
      - away_score
      - home
      - home_score
      - id
      - outcome
      - season
      - stage
      - status
    FixtureRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        season:
          type: integer
        home:
          type: integer
        away:
          type: integer
        round:
          type: integer
          maximum: 100000
          minimum: 1
          description: A new round if unset.
        scheduled_at:
          type: string
          format: date-time
          nullable: true
      required:
      - away
      - home
      - season
    Forecast:
      type: object
      description: An answer or a query string.
      properties:
        runs:
          type: integer
        seed:
          type: integer
        rows:
          type: array
          items:
            $ref: '#/components/schemas/ForecastRow'
      required:
      - rows
      - runs
      - seed
    ForecastRow:
      type: object
      description: An answer or a query string.
      properties:
        team:
          $ref: '#/components/schemas/Named'
        title:
          type: number
          format: double
          description: The chance of finishing first in the table.
        positions:
          type: array
          items:
            type: number
            format: double
          description: First to last.
        expected_points:
          type: number
          format: double
        clinched:
          type: boolean
          description: Proved to finish first, alone.
        eliminated:
          type: boolean
          description: Proved unable even to share first place.
      required:
      - clinched
      - eliminated
      - expected_points
      - positions
      - team
      - title
    GameSimulationRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: A random one if unset.
        house_rules:
          $ref: '#/components/schemas/HouseRulesRequest'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        ratings:
          $ref: '#/components/schemas/RatingPairRequest'
        favorite:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
        home_strategy:
          enum:
          - standard
          - random
          type: string
          description: |-
            * `standard` - standard
            * `random` - random
          x-spec-enum-id: dbd752919056f9fe
          default: standard
        away_strategy:
          enum:
          - standard
          - random
          type: string
          description: |-
            * `standard` - standard
            * `random` - random
          x-spec-enum-id: dbd752919056f9fe
          default: standard
    GridironLogBody:
      type: object
      description: 'The whole game: every card turned and every call made, in order.'
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        ratings:
          $ref: '#/components/schemas/RatingPair'
        favorite:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
        kind:
          enum:
          - gridiron_log
          type: string
          description: '* `gridiron_log` - gridiron_log'
          x-spec-enum-id: e33f1a9dafd04a3e
        log:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - kind
      - log
    GridironLogBodyRequest:
      type: object
      description: 'The whole game: every card turned and every call made, in order.'
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        house_rules:
          $ref: '#/components/schemas/HouseRulesRequest'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        ratings:
          $ref: '#/components/schemas/RatingPairRequest'
        favorite:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
        kind:
          enum:
          - gridiron_log
          type: string
          description: '* `gridiron_log` - gridiron_log'
          x-spec-enum-id: e33f1a9dafd04a3e
        log:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - kind
      - log
    Honours:
      type: object
      description: An answer or a query string.
      properties:
        season:
          $ref: '#/components/schemas/Named'
        finished:
          type: boolean
          description: The playoffs too, if it has any.
        table_winner:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
          description: Null until the end, or if first is shared.
        table_winners:
          type: array
          items:
            $ref: '#/components/schemas/Named'
          description: Everyone in first place.
        playoff_champion:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        top_scorer:
          allOf:
          - $ref: '#/components/schemas/Scorer'
          nullable: true
          description: The first of `top_scorers`.
        top_scorers:
          type: array
          items:
            $ref: '#/components/schemas/Scorer'
          description: Everyone with the most goals.
      required:
      - finished
      - playoff_champion
      - season
      - table_winner
      - table_winners
      - top_scorer
      - top_scorers
    HouseRules:
      type: object
      description: Each game has its own. Those that are left out keep their value.
      properties:
        four_of_a_kind_goals:
          type: integer
          maximum: 4
          minimum: 1
          description: 'Soccer: what four of a kind scores.'
        drives_per_quarter:
          type: integer
          maximum: 12
          minimum: 1
          description: 'Gridiron: each team''s drives a quarter.'
        home_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the home team has an extra drive.'
          maxItems: 4
        favorite_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the favorite has an extra drive.'
          maxItems: 4
        ratings_from:
          enum:
          - team
          - season
          type: string
          x-spec-enum-id: b1720e20c4f73f7b
          description: |-
            Gridiron: whose averages give the ratings.

            * `team` - team
            * `season` - season
    HouseRulesRequest:
      type: object
      description: Each game has its own. Those that are left out keep their value.
      properties:
        four_of_a_kind_goals:
          type: integer
          maximum: 4
          minimum: 1
          description: 'Soccer: what four of a kind scores.'
        drives_per_quarter:
          type: integer
          maximum: 12
          minimum: 1
          description: 'Gridiron: each team''s drives a quarter.'
        home_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the home team has an extra drive.'
          maxItems: 4
        favorite_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the favorite has an extra drive.'
          maxItems: 4
        ratings_from:
          enum:
          - team
          - season
          type: string
          x-spec-enum-id: b1720e20c4f73f7b
          description: |-
            Gridiron: whose averages give the ratings.

            * `team` - team
            * `season` - season
    ImportReport:
      type: object
      description: An answer or a query string.
      properties:
        dry_run:
          type: boolean
        teams_created:
          type: integer
        fixtures_created:
          type: integer
        fixtures_updated:
          type: integer
          description: Given the row's round, date or venue.
        results_recorded:
          type: integer
        unchanged:
          type: integer
          description: Rows that were stored already.
        read_from:
          type: string
        columns:
          type: array
          items:
            $ref: '#/components/schemas/Column'
        new_teams:
          type: array
          items:
            type: string
        warnings:
          type: array
          items:
            type: string
      required:
      - columns
      - dry_run
      - fixtures_created
      - fixtures_updated
      - new_teams
      - read_from
      - results_recorded
      - teams_created
      - unchanged
      - warnings
    League:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 100
        game:
          enum:
          - soccer
          - gridiron
          type: string
          x-spec-enum-id: 148258a020040fd2
          description: |-
            Fixed once set.

            * `soccer` - soccer
            * `gridiron` - gridiron
        visibility:
          enum:
          - private
          - public
          type: string
          description: |-
            * `private` - private
            * `public` - public
          x-spec-enum-id: ef800aefb82f7a49
        time_zone:
          type: string
          description: IANA; UTC if unset.
          maxLength: 64
      required:
      - game
      - id
      - name
    LeagueRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        game:
          enum:
          - soccer
          - gridiron
          type: string
          x-spec-enum-id: 148258a020040fd2
          description: |-
            Fixed once set.

            * `soccer` - soccer
            * `gridiron` - gridiron
        visibility:
          enum:
          - private
          - public
          type: string
          description: |-
            * `private` - private
            * `public` - public
          x-spec-enum-id: ef800aefb82f7a49
        time_zone:
          type: string
          minLength: 1
          description: IANA; UTC if unset.
          maxLength: 64
      required:
      - game
      - name
    Link:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        label:
          type: string
          description: Shown in a result's history.
          maxLength: 100
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - season
    LinkRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        label:
          type: string
          description: Shown in a result's history.
          maxLength: 100
    LoginRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        password:
          type: string
          writeOnly: true
          minLength: 1
          maxLength: 1000
      required:
      - password
      - username
    Me:
      type: object
      description: An answer or a query string.
      properties:
        id:
          type: integer
        username:
          type: string
        is_admin:
          type: boolean
      required:
      - id
      - is_admin
      - username
    Member:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: integer
          readOnly: true
        username:
          type: string
          maxLength: 100
        role:
          enum:
          - viewer
          - scorekeeper
          - organizer
          type: string
          description: |-
            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
            * `organizer` - organizer
          x-spec-enum-id: 8a179ad3fa39ed01
      required:
      - id
      - league
      - role
      - username
    MemberRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        role:
          enum:
          - viewer
          - scorekeeper
          - organizer
          type: string
          description: |-
            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
            * `organizer` - organizer
          x-spec-enum-id: 8a179ad3fa39ed01
      required:
      - role
      - username
    Move:
      oneOf:
      - $ref: '#/components/schemas/SubstituteMove'
      - $ref: '#/components/schemas/DefendMove'
      - $ref: '#/components/schemas/PassMove'
      discriminator:
        propertyName: type
        mapping:
          substitute: '#/components/schemas/SubstituteMove'
          defend: '#/components/schemas/DefendMove'
          pass: '#/components/schemas/PassMove'
    MoveRequest:
      oneOf:
      - $ref: '#/components/schemas/SubstituteMoveRequest'
      - $ref: '#/components/schemas/DefendMoveRequest'
      - $ref: '#/components/schemas/PassMoveRequest'
      discriminator:
        propertyName: type
        mapping:
          substitute: '#/components/schemas/SubstituteMoveRequest'
          defend: '#/components/schemas/DefendMoveRequest'
          pass: '#/components/schemas/PassMoveRequest'
    Named:
      type: object
      description: An answer or a query string.
      properties:
        id:
          type: integer
        name:
          type: string
      required:
      - id
      - name
    NamedRequest:
      type: object
      description: An answer or a query string.
      properties:
        id:
          type: integer
        name:
          type: string
          minLength: 1
      required:
      - id
      - name
    NewLink:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        label:
          type: string
          description: Shown in a result's history.
          maxLength: 100
        created_at:
          type: string
          format: date-time
          readOnly: true
        token:
          type: string
          description: A bearer token. Shown this once.
        url:
          type: string
          description: Opens result entry in a browser.
      required:
      - created_at
      - id
      - season
      - token
      - url
    Next:
      type: object
      description: An answer or a query string.
      properties:
        side:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        prompt:
          type: string
        legal:
          type: array
          items:
            $ref: '#/components/schemas/Offer'
        turn_card:
          type: boolean
          description: Whether a card can be the next entry.
      required:
      - legal
      - prompt
      - side
      - turn_card
    Offer:
      type: object
      description: A move or a call that is open. A substitution still needs its `draw`.
      properties:
        type:
          type: string
        side:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        discard:
          type: string
        pair:
          type: array
          items:
            type: string
        target:
          type: string
      required:
      - type
    PaginatedAdjustmentList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
    PaginatedFixtureList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Fixture'
    PaginatedHonoursList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Honours'
    PaginatedLeagueList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/League'
    PaginatedLinkList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Link'
    PaginatedMemberList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
    PaginatedPlayerList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Player'
    PaginatedRevisionList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Revision'
    PaginatedScorerList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Scorer'
    PaginatedSeasonList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
    PaginatedTeamList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Team'
    PaginatedUserList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/User'
    PaginatedWithdrawalList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Withdrawal'
    PassMove:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        type:
          enum:
          - pass
          type: string
          description: '* `pass` - pass'
          x-spec-enum-id: 3fc272cbeb68b95c
      required:
      - type
    PassMoveRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        type:
          enum:
          - pass
          type: string
          description: '* `pass` - pass'
          x-spec-enum-id: 3fc272cbeb68b95c
      required:
      - type
    PasswordChangeRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        old_password:
          type: string
          writeOnly: true
          minLength: 1
          maxLength: 1000
        new_password:
          type: string
          writeOnly: true
          minLength: 1
          maxLength: 1000
      required:
      - new_password
      - old_password
    PatchedFixtureRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        season:
          type: integer
        home:
          type: integer
        away:
          type: integer
        round:
          type: integer
          maximum: 100000
          minimum: 1
          description: A new round if unset.
        scheduled_at:
          type: string
          format: date-time
          nullable: true
    PatchedHouseRulesRequest:
      type: object
      description: Each game has its own. Those that are left out keep their value.
      properties:
        four_of_a_kind_goals:
          type: integer
          maximum: 4
          minimum: 1
          description: 'Soccer: what four of a kind scores.'
        drives_per_quarter:
          type: integer
          maximum: 12
          minimum: 1
          description: 'Gridiron: each team''s drives a quarter.'
        home_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the home team has an extra drive.'
          maxItems: 4
        favorite_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the favorite has an extra drive.'
          maxItems: 4
        ratings_from:
          enum:
          - team
          - season
          type: string
          x-spec-enum-id: b1720e20c4f73f7b
          description: |-
            Gridiron: whose averages give the ratings.

            * `team` - team
            * `season` - season
    PatchedLeagueRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        game:
          enum:
          - soccer
          - gridiron
          type: string
          x-spec-enum-id: 148258a020040fd2
          description: |-
            Fixed once set.

            * `soccer` - soccer
            * `gridiron` - gridiron
        visibility:
          enum:
          - private
          - public
          type: string
          description: |-
            * `private` - private
            * `public` - public
          x-spec-enum-id: ef800aefb82f7a49
        time_zone:
          type: string
          minLength: 1
          description: IANA; UTC if unset.
          maxLength: 64
    PatchedMemberRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        role:
          enum:
          - viewer
          - scorekeeper
          - organizer
          type: string
          description: |-
            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
            * `organizer` - organizer
          x-spec-enum-id: 8a179ad3fa39ed01
    PatchedPlayerRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        team:
          type: integer
        number:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Null for a former player.
        name:
          type: string
          minLength: 1
          maxLength: 100
        position:
          type: string
          maxLength: 100
    PatchedSeasonRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        league:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 100
        teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 128
        legs:
          type: integer
          maximum: 4
          minimum: 1
        points:
          $ref: '#/components/schemas/PointsRequest'
        tiebreakers:
          type: array
          items:
            enum:
            - goal_difference
            - goals_for
            - wins
            - away_goals_for
            - head_to_head_points
            - head_to_head_goal_difference
            - head_to_head_goals_for
            type: string
            description: |-
              * `goal_difference` - goal_difference
              * `goals_for` - goals_for
              * `wins` - wins
              * `away_goals_for` - away_goals_for
              * `head_to_head_points` - head_to_head_points
              * `head_to_head_goal_difference` - head_to_head_goal_difference
              * `head_to_head_goals_for` - head_to_head_goals_for
            x-spec-enum-id: c69bd327dca7da57
          maxItems: 7
    PatchedSheetRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        notes:
          type: string
          maxLength: 2000
    PatchedTeamRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        league:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 100
        owner:
          type: string
          maxLength: 100
        logo:
          type: string
          nullable: true
          description: Read as its address. Written as a `data:` URL, a multipart
            file, or null.
        penalty_taker:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Soccer; 9 if unset.
        average_scored:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
        average_allowed:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
    PatchedUserRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        password:
          type: string
          writeOnly: true
          minLength: 1
          description: A new one revokes the user's tokens.
          maxLength: 1000
        is_admin:
          type: boolean
    Player:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        team:
          type: integer
        number:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Null for a former player.
        name:
          type: string
          maxLength: 100
        position:
          type: string
          maxLength: 100
      required:
      - id
      - name
      - team
    PlayerRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        team:
          type: integer
        number:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Null for a former player.
        name:
          type: string
          minLength: 1
          maxLength: 100
        position:
          type: string
          maxLength: 100
      required:
      - name
      - team
    Playoff:
      type: object
      description: An answer or a query string.
      properties:
        seeds:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        third_place:
          type: boolean
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/PlayoffRound'
        champion:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        seeding_outdated:
          type: boolean
      required:
      - champion
      - rounds
      - seeding_outdated
      - seeds
      - third_place
    PlayoffRound:
      type: object
      description: An answer or a query string.
      properties:
        round:
          type: integer
          description: Its fixtures' round, which follows the league's.
        name:
          type: string
        ties:
          type: array
          items:
            $ref: '#/components/schemas/Tie'
          description: A bye is not listed.
      required:
      - name
      - round
      - ties
    Points:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        win:
          type: integer
          maximum: 100
          minimum: -100
        draw:
          type: integer
          maximum: 100
          minimum: -100
        loss:
          type: integer
          maximum: 100
          minimum: -100
    PointsRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        win:
          type: integer
          maximum: 100
          minimum: -100
        draw:
          type: integer
          maximum: 100
          minimum: -100
        loss:
          type: integer
          maximum: 100
          minimum: -100
    Rating:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        offense:
          type: integer
          maximum: 12
          minimum: 1
        defense:
          type: integer
          maximum: 6
          minimum: -5
      required:
      - defense
      - offense
    RatingPair:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        home:
          $ref: '#/components/schemas/Rating'
        away:
          $ref: '#/components/schemas/Rating'
      required:
      - away
      - home
    RatingPairRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        home:
          $ref: '#/components/schemas/RatingRequest'
        away:
          $ref: '#/components/schemas/RatingRequest'
      required:
      - away
      - home
    RatingRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        offense:
          type: integer
          maximum: 12
          minimum: 1
        defense:
          type: integer
          maximum: 6
          minimum: -5
      required:
      - defense
      - offense
    Ratings:
      type: object
      description: An answer or a query string.
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/RatingsRow'
      required:
      - rows
    RatingsRow:
      type: object
      description: An answer or a query string.
      properties:
        team:
          $ref: '#/components/schemas/Named'
        offense:
          type: integer
        defense:
          type: integer
        win_fraction:
          type: number
          format: double
          description: The higher of two is the favorite.
      required:
      - defense
      - offense
      - team
      - win_fraction
    Result:
      type: object
      description: An answer or a query string.
      properties:
        fixture:
          type: integer
          nullable: true
        revision:
          type: integer
          nullable: true
        kind:
          type: string
        outcome:
          enum:
          - home
          - away
          - draw
          - both_lost
          - null
          type: string
          x-spec-enum-id: 6b43d518e94a267b
          nullable: true
          description: |-
            Null before the end.

            * `home` - home
            * `away` - away
            * `draw` - draw
            * `both_lost` - both_lost
        seed:
          type: integer
          nullable: true
        engine_version:
          type: string
          nullable: true
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
        home:
          $ref: '#/components/schemas/ResultSide'
        away:
          $ref: '#/components/schemas/ResultSide'
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutScore'
          nullable: true
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        record:
          $ref: '#/components/schemas/ResultBody'
        finished:
          type: boolean
        next:
          allOf:
          - $ref: '#/components/schemas/Next'
          nullable: true
          description: Only in a partial replay.
      required:
      - away
      - engine_version
      - events
      - finished
      - fixture
      - home
      - kind
      - next
      - notes
      - outcome
      - played_at
      - record
      - revision
      - seed
      - shootout
    ResultBody:
      oneOf:
      - $ref: '#/components/schemas/ScoreBody'
      - $ref: '#/components/schemas/SoccerTableBody'
      - $ref: '#/components/schemas/SoccerDealBody'
      - $ref: '#/components/schemas/GridironLogBody'
      - $ref: '#/components/schemas/WalkoverBody'
      discriminator:
        propertyName: kind
        mapping:
          score: '#/components/schemas/ScoreBody'
          soccer_table: '#/components/schemas/SoccerTableBody'
          soccer_deal: '#/components/schemas/SoccerDealBody'
          gridiron_log: '#/components/schemas/GridironLogBody'
          walkover: '#/components/schemas/WalkoverBody'
    ResultBodyRequest:
      oneOf:
      - $ref: '#/components/schemas/ScoreBodyRequest'
      - $ref: '#/components/schemas/SoccerTableBodyRequest'
      - $ref: '#/components/schemas/SoccerDealBodyRequest'
      - $ref: '#/components/schemas/GridironLogBodyRequest'
      - $ref: '#/components/schemas/WalkoverBodyRequest'
      discriminator:
        propertyName: kind
        mapping:
          score: '#/components/schemas/ScoreBodyRequest'
          soccer_table: '#/components/schemas/SoccerTableBodyRequest'
          soccer_deal: '#/components/schemas/SoccerDealBodyRequest'
          gridiron_log: '#/components/schemas/GridironLogBodyRequest'
          walkover: '#/components/schemas/WalkoverBodyRequest'
    ResultScorer:
      type: object
      description: An answer or a query string.
      properties:
        number:
          type: integer
        goals:
          type: integer
          description: Penalties included.
        player:
          type: integer
          nullable: true
        name:
          type: string
          nullable: true
      required:
      - goals
      - name
      - number
      - player
    ResultSide:
      type: object
      description: What a kind of result cannot know is null.
      properties:
        score:
          type: integer
        half_time:
          type: integer
          nullable: true
        penalties:
          type: integer
          nullable: true
        red_cards:
          type: integer
          nullable: true
        periods:
          type: array
          items:
            type: integer
          nullable: true
        box_score:
          allOf:
          - $ref: '#/components/schemas/BoxScore'
          nullable: true
        scorers:
          type: array
          items:
            $ref: '#/components/schemas/ResultScorer'
      required:
      - box_score
      - half_time
      - penalties
      - periods
      - red_cards
      - score
      - scorers
    Revision:
      type: object
      description: An answer or a query string.
      properties:
        revision:
          type: integer
        action:
          enum:
          - recorded
          - corrected
          - deleted
          - moved_in
          - moved_out
          type: string
          description: |-
            * `recorded` - recorded
            * `corrected` - corrected
            * `deleted` - deleted
            * `moved_in` - moved_in
            * `moved_out` - moved_out
          x-spec-enum-id: 862b7e7bbadf25b5
        by:
          type: string
          description: A username, or a scorekeeper link.
        at:
          type: string
          format: date-time
        kind:
          type: string
          nullable: true
        home_score:
          type: integer
          nullable: true
        away_score:
          type: integer
          nullable: true
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
        record:
          allOf:
          - $ref: '#/components/schemas/ResultBody'
          nullable: true
      required:
      - action
      - at
      - away_score
      - by
      - home_score
      - kind
      - notes
      - played_at
      - record
      - revision
    RoundRobinRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        legs:
          type: integer
          maximum: 4
          minimum: 1
        start:
          type: string
          format: date-time
          nullable: true
        days_between_rounds:
          type: integer
          maximum: 365
          minimum: 0
    ScoreBody:
      type: object
      description: Counted at the table.
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        kind:
          enum:
          - score
          type: string
          description: '* `score` - score'
          x-spec-enum-id: 2196912215f042c9
        home_score:
          type: integer
          maximum: 999
          minimum: 0
        away_score:
          type: integer
          maximum: 999
          minimum: 0
        home_scorers:
          type: array
          items:
            $ref: '#/components/schemas/ShirtGoals'
          maxItems: 50
        away_scorers:
          type: array
          items:
            $ref: '#/components/schemas/ShirtGoals'
          maxItems: 50
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntry'
          nullable: true
      required:
      - away_score
      - home_score
      - kind
    ScoreBodyRequest:
      type: object
      description: Counted at the table.
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        kind:
          enum:
          - score
          type: string
          description: '* `score` - score'
          x-spec-enum-id: 2196912215f042c9
        home_score:
          type: integer
          maximum: 999
          minimum: 0
        away_score:
          type: integer
          maximum: 999
          minimum: 0
        home_scorers:
          type: array
          items:
            $ref: '#/components/schemas/ShirtGoalsRequest'
          maxItems: 50
        away_scorers:
          type: array
          items:
            $ref: '#/components/schemas/ShirtGoalsRequest'
          maxItems: 50
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntryRequest'
          nullable: true
      required:
      - away_score
      - home_score
      - kind
    Scorer:
      type: object
      description: An answer or a query string.
      properties:
        position:
          type: integer
        player:
          $ref: '#/components/schemas/ScoringPlayer'
        team:
          $ref: '#/components/schemas/Named'
        goals:
          type: integer
          description: Penalties included.
        penalties:
          type: integer
      required:
      - goals
      - penalties
      - player
      - position
      - team
    ScoringPlayer:
      type: object
      description: An answer or a query string.
      properties:
        id:
          type: integer
        name:
          type: string
        number:
          type: integer
          nullable: true
          description: Null for a former player.
      required:
      - id
      - name
      - number
    Season:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: integer
        name:
          type: string
          maxLength: 100
        teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 128
        legs:
          type: integer
          maximum: 4
          minimum: 1
        points:
          $ref: '#/components/schemas/Points'
        tiebreakers:
          type: array
          items:
            enum:
            - goal_difference
            - goals_for
            - wins
            - away_goals_for
            - head_to_head_points
            - head_to_head_goal_difference
            - head_to_head_goals_for
            type: string
            description: |-
              * `goal_difference` - goal_difference
              * `goals_for` - goals_for
              * `wins` - wins
              * `away_goals_for` - away_goals_for
              * `head_to_head_points` - head_to_head_points
              * `head_to_head_goal_difference` - head_to_head_goal_difference
              * `head_to_head_goals_for` - head_to_head_goals_for
            x-spec-enum-id: c69bd327dca7da57
          maxItems: 7
      required:
      - id
      - league
      - name
    SeasonRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        league:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 100
        teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 128
        legs:
          type: integer
          maximum: 4
          minimum: 1
        points:
          $ref: '#/components/schemas/PointsRequest'
        tiebreakers:
          type: array
          items:
            enum:
            - goal_difference
            - goals_for
            - wins
            - away_goals_for
            - head_to_head_points
            - head_to_head_goal_difference
            - head_to_head_goals_for
            type: string
            description: |-
              * `goal_difference` - goal_difference
              * `goals_for` - goals_for
              * `wins` - wins
              * `away_goals_for` - away_goals_for
              * `head_to_head_points` - head_to_head_points
              * `head_to_head_goal_difference` - head_to_head_goal_difference
              * `head_to_head_goals_for` - head_to_head_goals_for
            x-spec-enum-id: c69bd327dca7da57
          maxItems: 7
      required:
      - league
      - name
    SeasonRun:
      type: object
      description: An answer or a query string.
      properties:
        played:
          type: integer
        remaining:
          type: integer
        seed:
          type: integer
      required:
      - played
      - remaining
      - seed
    SeasonSimulationRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: A random one if unset.
        through_round:
          type: integer
          maximum: 100000
          minimum: 0
    SeedRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: A random one if unset.
    SeedingRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        size:
          type: integer
          maximum: 128
          minimum: 2
        order:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          description: Team ids, best first. Overrides the table, even with league
            games left.
          maxItems: 128
        third_place:
          type: boolean
      required:
      - size
    Sheet:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        team:
          allOf:
          - $ref: '#/components/schemas/Named'
          readOnly: true
        owner:
          type: string
          readOnly: true
        logo:
          type: string
          readOnly: true
          nullable: true
        season:
          type: integer
          readOnly: true
        season_name:
          type: string
          readOnly: true
        date:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: Of its latest game.
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/Named'
          readOnly: true
        finished:
          type: integer
          readOnly: true
          nullable: true
          description: Its position, once the league stage ends.
        games:
          type: array
          items:
            $ref: '#/components/schemas/SheetGame'
          readOnly: true
          description: Its played league games.
        squad:
          type: array
          items:
            $ref: '#/components/schemas/SheetPlayer'
          readOnly: true
        total_goals:
          type: integer
          readOnly: true
        opposition_goals:
          type: integer
          readOnly: true
        notes:
          type: string
          maxLength: 2000
      required:
      - date
      - finished
      - games
      - logo
      - opponents
      - opposition_goals
      - owner
      - season
      - season_name
      - squad
      - team
      - total_goals
    SheetGame:
      type: object
      description: An answer or a query string.
      properties:
        fixture:
          type: integer
        round:
          type: integer
        opponent:
          $ref: '#/components/schemas/Named'
        venue:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        goals:
          type: integer
        opposition_goals:
          type: integer
        unassigned_goals:
          type: integer
          description: Those that no player is credited with.
      required:
      - fixture
      - goals
      - opponent
      - opposition_goals
      - round
      - unassigned_goals
      - venue
    SheetGameRequest:
      type: object
      description: An answer or a query string.
      properties:
        fixture:
          type: integer
        round:
          type: integer
        opponent:
          $ref: '#/components/schemas/NamedRequest'
        venue:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        goals:
          type: integer
        opposition_goals:
          type: integer
        unassigned_goals:
          type: integer
          description: Those that no player is credited with.
      required:
      - fixture
      - goals
      - opponent
      - opposition_goals
      - round
      - unassigned_goals
      - venue
    SheetPlayer:
      type: object
      description: An answer or a query string.
      properties:
        id:
          type: integer
        name:
          type: string
        number:
          type: integer
          nullable: true
          description: Null for a former player.
        position:
          type: string
        goals:
          type: array
          items:
            type: integer
          description: One for each game.
        total:
          type: integer
      required:
      - goals
      - id
      - name
      - number
      - position
      - total
    SheetPlayerRequest:
      type: object
      description: An answer or a query string.
      properties:
        id:
          type: integer
        name:
          type: string
          minLength: 1
        number:
          type: integer
          nullable: true
          description: Null for a former player.
        position:
          type: string
        goals:
          type: array
          items:
            type: integer
          description: One for each game.
        total:
          type: integer
      required:
      - goals
      - id
      - name
      - number
      - position
      - total
    ShirtGoals:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        number:
          type: integer
          maximum: 11
          minimum: 1
        goals:
          type: integer
          maximum: 999
          minimum: 0
      required:
      - goals
      - number
    ShirtGoalsRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        number:
          type: integer
          maximum: 11
          minimum: 1
        goals:
          type: integer
          maximum: 999
          minimum: 0
      required:
      - goals
      - number
    ShootoutEntry:
      type: object
      description: The cards in the order they were turned, or else the score.
      properties:
        cards:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home:
          type: integer
          maximum: 999
          minimum: 0
        away:
          type: integer
          maximum: 999
          minimum: 0
    ShootoutEntryRequest:
      type: object
      description: The cards in the order they were turned, or else the score.
      properties:
        cards:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home:
          type: integer
          maximum: 999
          minimum: 0
        away:
          type: integer
          maximum: 999
          minimum: 0
    ShootoutScore:
      type: object
      description: An answer or a query string.
      properties:
        home:
          type: integer
        away:
          type: integer
      required:
      - away
      - home
    SoccerDealBody:
      type: object
      description: 'The whole game: the hands as dealt, and all six moves.'
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        kind:
          enum:
          - soccer_deal
          type: string
          description: '* `soccer_deal` - soccer_deal'
          x-spec-enum-id: f887c8843e321e70
        home_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        away_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        away_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntry'
          nullable: true
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          maxItems: 50
      required:
      - away_hand
      - home_hand
      - kind
    SoccerDealBodyRequest:
      type: object
      description: 'The whole game: the hands as dealt, and all six moves.'
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        house_rules:
          $ref: '#/components/schemas/HouseRulesRequest'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        kind:
          enum:
          - soccer_deal
          type: string
          description: '* `soccer_deal` - soccer_deal'
          x-spec-enum-id: f887c8843e321e70
        home_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        away_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        away_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntryRequest'
          nullable: true
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveRequest'
          maxItems: 50
      required:
      - away_hand
      - home_hand
      - kind
    SoccerTableBody:
      type: object
      description: The cards lying on the table at full time.
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        kind:
          enum:
          - soccer_table
          type: string
          description: '* `soccer_table` - soccer_table'
          x-spec-enum-id: 47a7df692e3ef65c
        home_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        away_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        away_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntry'
          nullable: true
      required:
      - away_hand
      - home_hand
      - kind
    SoccerTableBodyRequest:
      type: object
      description: The cards lying on the table at full time.
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        house_rules:
          $ref: '#/components/schemas/HouseRulesRequest'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        kind:
          enum:
          - soccer_table
          type: string
          description: '* `soccer_table` - soccer_table'
          x-spec-enum-id: 47a7df692e3ef65c
        home_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        away_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        away_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntryRequest'
          nullable: true
      required:
      - away_hand
      - home_hand
      - kind
    SquadEntry:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
          description: Leave it out to rename the shirt's wearer. Null is a new player.
        number:
          type: integer
          maximum: 11
          minimum: 1
        name:
          type: string
          maxLength: 100
        position:
          type: string
          maxLength: 100
      required:
      - name
      - number
    SquadEntryRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
          description: Leave it out to rename the shirt's wearer. Null is a new player.
        number:
          type: integer
          maximum: 11
          minimum: 1
        name:
          type: string
          minLength: 1
          maxLength: 100
        position:
          type: string
          maxLength: 100
      required:
      - name
      - number
    Standings:
      type: object
      description: An answer or a query string.
      properties:
        season:
          type: integer
        rows:
          type: array
          items:
            $ref: '#/components/schemas/StandingsRow'
      required:
      - rows
      - season
    StandingsRow:
      type: object
      description: An answer or a query string.
      properties:
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        goals_for:
          type: integer
        goals_against:
          type: integer
        goal_difference:
          type: integer
        win_fraction:
          type: number
          format: double
          description: (wins + ties / 2) / played; 0.5 at first.
        position:
          type: integer
          description: Teams level on everything share one.
        team:
          $ref: '#/components/schemas/Named'
        adjustment:
          type: integer
        points:
          type: integer
        form:
          type: string
          description: The last five, latest last.
        decided_by:
          enum:
          - points
          - goal_difference
          - goals_for
          - wins
          - away_goals_for
          - head_to_head_points
          - head_to_head_goal_difference
          - head_to_head_goals_for
          - null
          type: string
          description: |-
            * `points` - points
            * `goal_difference` - goal_difference
            * `goals_for` - goals_for
            * `wins` - wins
            * `away_goals_for` - away_goals_for
            * `head_to_head_points` - head_to_head_points
            * `head_to_head_goal_difference` - head_to_head_goal_difference
            * `head_to_head_goals_for` - head_to_head_goals_for
          x-spec-enum-id: 4e04db4021ba967a
          nullable: true
        explanation:
          type: string
          nullable: true
          description: Why it is above the next row.
        withdrawn:
          type: boolean
      required:
      - adjustment
      - decided_by
      - drawn
      - explanation
      - form
      - goal_difference
      - goals_against
      - goals_for
      - lost
      - played
      - points
      - position
      - team
      - win_fraction
      - withdrawn
      - won
    SubstituteMove:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        type:
          enum:
          - substitute
          type: string
          description: '* `substitute` - substitute'
          x-spec-enum-id: 11ecb61518280eeb
        discard:
          type: string
          example: 10H
        draw:
          type: string
          example: 10H
      required:
      - discard
      - draw
      - type
    SubstituteMoveRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        type:
          enum:
          - substitute
          type: string
          description: '* `substitute` - substitute'
          x-spec-enum-id: 11ecb61518280eeb
        discard:
          type: string
          example: 10H
        draw:
          type: string
          example: 10H
      required:
      - discard
      - draw
      - type
    Tally:
      type: object
      description: An answer or a query string.
      properties:
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        goals_for:
          type: integer
        goals_against:
          type: integer
        goal_difference:
          type: integer
        win_fraction:
          type: number
          format: double
          description: (wins + ties / 2) / played; 0.5 at first.
      required:
      - drawn
      - goal_difference
      - goals_against
      - goals_for
      - lost
      - played
      - win_fraction
      - won
    Team:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: integer
        name:
          type: string
          maxLength: 100
        owner:
          type: string
          maxLength: 100
        logo:
          type: string
          nullable: true
          description: Read as its address. Written as a `data:` URL, a multipart
            file, or null.
        penalty_taker:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Soccer; 9 if unset.
        average_scored:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
        average_allowed:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
      required:
      - id
      - league
      - name
    TeamRecord:
      type: object
      description: An answer or a query string.
      properties:
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        goals_for:
          type: integer
        goals_against:
          type: integer
        goal_difference:
          type: integer
        win_fraction:
          type: number
          format: double
          description: (wins + ties / 2) / played; 0.5 at first.
        team:
          $ref: '#/components/schemas/Named'
        opponent:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        playoffs:
          allOf:
          - $ref: '#/components/schemas/Tally'
          description: Playoff games, which the other figures leave out.
      required:
      - drawn
      - goal_difference
      - goals_against
      - goals_for
      - lost
      - opponent
      - played
      - playoffs
      - team
      - win_fraction
      - won
    TeamRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        league:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 100
        owner:
          type: string
          maxLength: 100
        logo:
          type: string
          nullable: true
          description: Read as its address. Written as a `data:` URL, a multipart
            file, or null.
        penalty_taker:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Soccer; 9 if unset.
        average_scored:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
        average_allowed:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
      required:
      - league
      - name
    Tie:
      type: object
      description: An answer or a query string.
      properties:
        home:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        away:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        fixture:
          type: integer
          nullable: true
        winner:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        third_place:
          type: boolean
      required:
      - away
      - fixture
      - home
      - third_place
      - winner
    Token:
      type: object
      description: An answer or a query string.
      properties:
        token:
          type: string
          description: Shown this once.
        expiry:
          type: string
          format: date-time
      required:
      - expiry
      - token
    User:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        username:
          type: string
          maxLength: 100
        is_admin:
          type: boolean
      required:
      - id
      - username
    UserRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        password:
          type: string
          writeOnly: true
          minLength: 1
          description: A new one revokes the user's tokens.
          maxLength: 1000
        is_admin:
          type: boolean
      required:
      - username
    WalkoverBody:
      type: object
      description: A game that was not played.
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        kind:
          enum:
          - walkover
          type: string
          description: '* `walkover` - walkover'
          x-spec-enum-id: bb17c37e0e1f1686
        winner:
          enum:
          - home
          - away
          - neither
          type: string
          description: |-
            * `home` - home
            * `away` - away
            * `neither` - neither
          x-spec-enum-id: ac22cc7dbdca7f4d
      required:
      - kind
      - winner
    WalkoverBodyRequest:
      type: object
      description: A game that was not played.
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        kind:
          enum:
          - walkover
          type: string
          description: '* `walkover` - walkover'
          x-spec-enum-id: bb17c37e0e1f1686
        winner:
          enum:
          - home
          - away
          - neither
          type: string
          description: |-
            * `home` - home
            * `away` - away
            * `neither` - neither
          x-spec-enum-id: ac22cc7dbdca7f4d
      required:
      - kind
      - winner
    Withdrawal:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        team:
          type: integer
        policy:
          enum:
          - annul
          - walkover
          type: string
          x-spec-enum-id: 222217f9238bec55
          description: |-
            `annul` voids all its games. `walkover` gives away those still to play.

            * `annul` - annul
            * `walkover` - walkover
      required:
      - id
      - policy
      - season
      - team
    WithdrawalRequest:
      type: object
      description: A request body. Read-only fields that are sent back are ignored.
      properties:
        team:
          type: integer
        policy:
          enum:
          - annul
          - walkover
          type: string
          x-spec-enum-id: 222217f9238bec55
          description: |-
            `annul` voids all its games. `walkover` gives away those still to play.

            * `annul` - annul
            * `walkover` - walkover
      required:
      - policy
      - team
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A user's token, or the token of a scorekeeper link.
